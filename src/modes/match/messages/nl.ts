import type { MatchMessages } from './en';

export const nl: MatchMessages = {
  twoPlayers: 'Twee spelers',
  player: (n) => `Speler ${n}`,
  setsWord: (setter, guesser) => `${setter}, typ een woord voor ${guesser}.`,
  secretWord: 'Geheim woord',
  showWord: 'Toon het woord',
  optionalClue: 'Aanwijzing (optioneel)',
  sendLink: 'Stuur als link',
  swap: 'Wisselen',
  newWordQuestion: 'Met dit woord beginnen?',
  newWordWarning: 'Het woord dat nu geraden wordt, vervalt.',
  newMatchWarning: 'De lopende wedstrijd stopt en de scores worden gewist.',
  newMatch: 'Nieuw potje',
};
