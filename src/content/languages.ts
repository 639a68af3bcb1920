import { type Alphabet, alphabetOf, type LetterTable } from '../core/alphabet';

const A_TO_Z = 'abcdefghijklmnopqrstuvwxyz';
const QWERTY = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];

/** The languages that words come in, each under its own name. */
export const LANGUAGES = {
  en: { name: 'English', keys: A_TO_Z, rows: QWERTY },
  es: {
    name: 'Español',
    keys: 'abcdefghijklmnñopqrstuvwxyz',
    rows: ['qwertyuiop', 'asdfghjklñ', 'zxcvbnm'],
    accents: { a: 'á', e: 'é', i: 'í', o: 'ó', u: 'úü' },
  },
  fr: {
    name: 'Français',
    keys: 'abcdefghijklmnoœpqrstuvwxyz',
    rows: ['azertyuiop', 'qsdfghjklm', 'wxcvbnœ'],
    accents: { a: 'àâ', c: 'ç', e: 'éèêë', i: 'îï', o: 'ô', u: 'ùûü', y: 'ÿ' },
  },
  de: { name: 'Deutsch', keys: `${A_TO_Z}äöüß`, rows: ['qwertzuiopü', 'asdfghjklöä', 'yxcvbnmß'] },
  pt: {
    name: 'Português',
    keys: A_TO_Z,
    rows: QWERTY,
    accents: { a: 'áàâã', c: 'ç', e: 'éê', i: 'í', o: 'óôõ', u: 'úü' },
  },
  it: { name: 'Italiano', keys: A_TO_Z, rows: QWERTY, accents: { a: 'à', e: 'èé', i: 'ì', o: 'ò', u: 'ù' } },
  pl: { name: 'Polski', keys: 'aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż', rows: [...QWERTY, 'ąćęłńóśźż'] },
  tr: {
    name: 'Türkçe',
    keys: 'abcçdefgğhıijklmnoöpqrsştuüvwxyz',
    rows: ['qwertyuıopğü', 'asdfghjklşi', 'zxcvbnmöç'],
    accents: { a: 'â', i: 'î', u: 'û' },
  },
  ru: {
    name: 'Русский',
    keys: 'абвгдежзийклмнопрстуфхцчшщъыьэюя',
    rows: ['йцукенгшщзхъ', 'фывапролджэ', 'ячсмитьбю'],
    accents: { е: 'ё' },
  },
  uk: {
    name: 'Українська',
    keys: 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя',
    rows: ['йцукенгшщзхї', 'фівапролджє', 'ячсмитьбюґ'],
  },
  el: {
    name: 'Ελληνικά',
    keys: 'αβγδεζηθικλμνξοπρστυφχψω',
    rows: ['ερτυθιοπ', 'ασδφγηξκλ', 'ζχψωβνμ'],
    accents: { α: 'ά', ε: 'έ', η: 'ή', ι: 'ίϊΐ', ο: 'ό', υ: 'ύϋΰ', ω: 'ώ' },
    shapes: { σ: 'ς' },
  },
} satisfies Record<string, LetterTable & { name: string }>;

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as Language[];

export function isLanguage(code: string): code is Language {
  return Object.hasOwn(LANGUAGES, code);
}

export function alphabetFor(language: Language, strict = false): Alphabet {
  return alphabetOf(language, LANGUAGES[language], strict);
}
