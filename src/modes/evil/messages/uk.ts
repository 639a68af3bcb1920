import { LIVES, plural, WORDS } from '../../../content/messages/uk';
import type { EvilMessages } from './en';

export const uk: EvilMessages = {
  evil: 'Хитрун',
  evilIntro:
    'Комп’ютер хитрує: він нічого не загадує, а петляє між англійськими словами, проте ніколи не бреше. Зажени його в глухий кут!',
  evilLevel: (from, to, lives) =>
    `Від ${from} до ${plural(to, { one: '# літери', other: '# літер' })}, ${plural(lives, LIVES)}`,
  evilEnglish: 'Хитрун грає лише англійською, хоч яку мову слів вибрано.',
  evilLeft: (n) => `Хитрун має ще ${plural(n, WORDS)}`,
  evilFits: (n) =>
    n === 1
      ? 'останнє слово в запасі Хитруна'
      : `одне з ${plural(n, { one: '# слова', other: '# слів' })} у запасі Хитруна`,
  coachDodged: (key, percent) => `Хитрун ухилився від літери «${key}», відкинувши ${percent}% своїх слів.`,
  coachShare: 'Слів із літерою',
  dictionary: 'Словник Хитруна',
};
