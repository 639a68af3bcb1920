import type { MatchMessages } from './en';

export const fr: MatchMessages = {
  twoPlayers: 'À deux',
  player: (n: number): string => `Joueur ${n}`,
  setsWord: (setter: string, guesser: string): string => `${setter}, tape un mot pour ${guesser}.`,
  secretWord: 'Mot secret',
  showWord: 'Voir le mot',
  optionalClue: 'Indice (facultatif)',
  sendLink: 'Envoyer un lien',
  swap: 'Inverser',
  newWordQuestion: 'Commencer avec ce mot\u00a0?',
  newWordWarning: 'Le mot en cours est abandonné.',
  newMatchWarning: 'Le match en attente se termine et ses scores sont effacés.',
  newMatch: 'Nouveau match',
};
