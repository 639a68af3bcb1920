import type { MatchMessages } from './en';

export const el: MatchMessages = {
  twoPlayers: 'Δύο παίκτες',
  player: (n) => `Παίκτης ${n}`,
  setsWord: (setter, guesser) => `${setter}: γράψε μια λέξη. Μαντεύει ο ${guesser}.`,
  secretWord: 'Μυστική λέξη',
  showWord: 'Δείξε τη λέξη',
  optionalClue: 'Στοιχείο (προαιρετικό)',
  sendLink: 'Στείλε σύνδεσμο',
  swap: 'Αλλαγή',
  newWordQuestion: 'Ξεκινάμε με αυτή τη λέξη;',
  newWordWarning: 'Η λέξη που παίζεται τώρα ακυρώνεται.',
  newMatchWarning: 'Ο αγώνας που έμεινε στη μέση τελειώνει και τα σκορ του σβήνονται.',
  newMatch: 'Νέος αγώνας',
};
