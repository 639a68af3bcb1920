import type { MatchMessages } from './en';

export const it: MatchMessages = {
  twoPlayers: 'In due',
  player: (n: number): string => `Giocatore ${n}`,
  setsWord: (setter: string, guesser: string): string => `${setter}, scrivi una parola per ${guesser}.`,
  secretWord: 'Parola segreta',
  showWord: 'Mostra la parola',
  optionalClue: 'Indizio (facoltativo)',
  sendLink: 'Invia come link',
  swap: 'Scambia',
  newWordQuestion: 'Iniziare con questa parola?',
  newWordWarning: 'La parola in corso viene scartata.',
  newMatchWarning: 'La sfida in sospeso finisce e i suoi punti vengono cancellati.',
  newMatch: 'Nuova sfida',
};
