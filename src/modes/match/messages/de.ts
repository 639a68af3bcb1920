import type { MatchMessages } from './en';

export const de: MatchMessages = {
  twoPlayers: 'Zu zweit',
  player: (n: number): string => `Spieler ${n}`,
  setsWord: (setter: string, guesser: string): string => `${setter}, gib ein Wort für ${guesser} ein.`,
  secretWord: 'Geheimwort',
  showWord: 'Wort zeigen',
  optionalClue: 'Hinweis (optional)',
  sendLink: 'Als Link senden',
  swap: 'Tauschen',
  newWordQuestion: 'Mit diesem Wort beginnen?',
  newWordWarning: 'Das Wort, das gerade geraten wird, verfällt.',
  newMatchWarning: 'Die wartende Partie endet, und ihre Punkte werden gelöscht.',
  newMatch: 'Neues Duell',
};
