import { plural, WORDS } from '../../../content/messages/uk';
import type { RoadMessages } from './en';

export const uk: RoadMessages = {
  lands: {
    farm: 'Ферма',
    forest: 'Ліс',
    coast: 'Узбережжя',
    mountains: 'Гори',
    desert: 'Пустеля',
    town: 'Місто',
  },
  twists: {
    golden: 'Золота літера є у слові? Життя повернеться!',
    covered: 'Кожна вгадана літера відкриває частину малюнка.',
    carry: 'Знайдені літери переходять у наступне слово.',
    pair: 'Два слова, а клавіатура одна.',
    vowels: 'Можна лише дві голосні. Решта — наприкінці.',
    perch: 'На кожному ході ворона закриває ряд клавіш.',
    backwards: 'Слово написано задом наперед.',
    duel: 'Двобій! Ворона хитрує й підміняє слова.',
  },
  goldenKey: 'золота літера',
  vowel: 'голосна',
  costsLife: 'Коштує одне життя.',
  crowLeft: (n) => (n === 1 ? 'Попалася! Лишилося 1 слово' : `Ворона має ще ${plural(n, WORDS)}`),
  duelWon: 'Ворону здолано!',
  yourSpelling: 'Твоя відповідь',
  slipKinds: { missing: 'пропущено:', extra: 'зайва', changed: 'має бути' },
};
