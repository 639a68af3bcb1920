import type { MatchMessages } from './en';

export const ru: MatchMessages = {
  twoPlayers: 'Вдвоём',
  player: (n) => `Игрок ${n}`,
  setsWord: (setter, guesser) => `${setter}, загадай слово. Отгадывает ${guesser}.`,
  secretWord: 'Тайное слово',
  showWord: 'Показать слово',
  optionalClue: 'Подсказка (по желанию)',
  sendLink: 'Отправить ссылкой',
  swap: 'Меняемся',
  newWordQuestion: 'Начать с этим словом?',
  newWordWarning: 'Слово, которое сейчас отгадывают, пропадёт.',
  newMatchWarning: 'Отложенный матч закончится, а его счёт будет стёрт.',
  newMatch: 'Новый матч',
};
