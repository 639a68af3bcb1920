import { lifeCount, plural, wordCount } from '../../../content/messages/pl';
import type { EvilMessages } from './en';

export const pl: EvilMessages = {
  evil: 'Chochlik',
  evilIntro:
    'Komputer oszukuje: wcale nie wybiera słowa. Kluczy wśród angielskich słów, ale nigdy nie kłamie. Zapędź go w kozi róg!',
  evilLevel: (from, to, lives) =>
    `Od ${from} do ${plural(to, { one: '# litery', other: '# liter' })}, ${lifeCount(lives)}`,
  evilEnglish: 'Chochlik gra tylko po angielsku, niezależnie od języka twoich słów.',
  evilLeft: (n) => `Chochlik ma jeszcze ${wordCount(n)}`,
  evilFits: (n) => plural(n, { one: 'ostatnie słowo Chochlika', other: 'jedno z # słów, które zostały Chochlikowi' }),
  coachDodged: (key, percent) => `Chochlik uniknął litery „${key}”, odrzucając ${percent}% swoich słów.`,
  coachShare: 'Słowa z tą literą',
  dictionary: 'Słownik Chochlika',
};
