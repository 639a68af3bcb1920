import type { MatchMessages } from './en';

export const pl: MatchMessages = {
  twoPlayers: 'We dwoje',
  player: (n) => `Gracz ${n}`,
  setsWord: (setter, guesser) => `${setter} wpisuje słowo, ${guesser} zgaduje.`,
  secretWord: 'Tajne słowo',
  showWord: 'Pokaż słowo',
  optionalClue: 'Podpowiedź (jeśli chcesz)',
  sendLink: 'Wyślij link',
  swap: 'Zmiana',
  newWordQuestion: 'Zacząć z tym słowem?',
  newWordWarning: 'Zgadywane teraz słowo przepadnie.',
  newMatchWarning: 'Przerwany mecz się zakończy, a jego punkty przepadną.',
  newMatch: 'Nowy mecz',
};
