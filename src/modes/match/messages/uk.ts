import type { MatchMessages } from './en';

export const uk: MatchMessages = {
  twoPlayers: 'Удвох',
  player: (n) => `Гравець ${n}`,
  setsWord: (setter, guesser) => `${setter} загадує слово, ${guesser} відгадує.`,
  secretWord: 'Таємне слово',
  showWord: 'Показати слово',
  optionalClue: 'Підказка (за бажанням)',
  sendLink: 'Надіслати посилання',
  swap: 'Міняємося',
  newWordQuestion: 'Почати з цим словом?',
  newWordWarning: 'Слово, яке зараз відгадують, зникне.',
  newMatchWarning: 'Відкладений матч закінчиться, а його рахунок буде стерто.',
  newMatch: 'Новий матч',
};
