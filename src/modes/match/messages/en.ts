import type { english } from './card';

export const en = {
  player: (n: number): string => `Player ${n}`,
  setsWord: (setter: string, guesser: string): string => `${setter}, type a word for ${guesser}.`,
  secretWord: 'Secret word',
  showWord: 'Show the word',
  optionalClue: 'Clue (optional)',
  sendLink: 'Send as a link',
  swap: 'Swap',
  newWordQuestion: 'Start with this word?',
  newWordWarning: 'The word that is being guessed is dropped.',
  newMatchWarning: 'The waiting match ends, and its scores are erased.',
  newMatch: 'New match',
};

export type MatchMessages = typeof en & typeof english;
