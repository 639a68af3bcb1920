import { LIVES, OF_WORDS, plural, WORDS } from '../../../content/messages/ru';
import type { EvilMessages } from './en';

export const ru: EvilMessages = {
  evil: 'Хитрец',
  evilIntro:
    'Компьютер хитрит: он ничего не загадывает, а петляет среди английских слов, но никогда не врёт. Загони его в угол!',
  evilLevel: (from, to, lives) =>
    `От ${from} до ${plural(to, { one: '# буквы', other: '# букв' })}, ${plural(lives, LIVES)}`,
  evilEnglish: 'Хитрец играет только по-английски, какой бы язык слов ни был выбран.',
  evilLeft: (n) => `У Хитреца ещё ${plural(n, WORDS)}`,
  evilFits: (n) =>
    n === 1 ? 'последнее слово в запасе у Хитреца' : `одно из ${plural(n, OF_WORDS)} в запасе у Хитреца`,
  coachDodged: (key, percent) => `Хитрец увернулся от буквы «${key}», отбросив ${percent}% своих слов.`,
  coachShare: 'Слов с буквой',
  dictionary: 'Словарь Хитреца',
};
