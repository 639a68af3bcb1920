import { plural, WORDS } from '../../../content/messages/ru';
import type { RoadMessages } from './en';

export const ru: RoadMessages = {
  lands: {
    farm: 'Ферма',
    forest: 'Лес',
    coast: 'Побережье',
    mountains: 'Горы',
    desert: 'Пустыня',
    town: 'Город',
  },
  twists: {
    golden: 'Золотая буква есть в слове? Жизнь вернётся!',
    covered: 'Каждая верная буква приоткрывает картинку.',
    carry: 'Найденные буквы переходят в следующее слово.',
    pair: 'Два слова, а клавиатура одна.',
    vowels: 'Можно лишь две гласные. Остальные — в конце.',
    perch: 'Каждый ход ворона закрывает ряд клавиш.',
    backwards: 'Слово написано задом наперёд.',
    duel: 'Дуэль! Ворона хитрит и подменяет слова.',
  },
  goldenKey: 'золотая буква',
  vowel: 'гласная',
  costsLife: 'Стоит одну жизнь.',
  crowLeft: (n) => (n === 1 ? 'Попалась! Осталось 1 слово' : `У вороны ещё ${plural(n, WORDS)}`),
  duelWon: 'Ворона побеждена!',
  yourSpelling: 'Твой ответ',
  slipKinds: { missing: 'пропущено:', extra: 'лишняя', changed: 'должно быть' },
};
