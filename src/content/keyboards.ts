import { evenRows, type LetterTable } from '../core/alphabet';

export const A_TO_Z = 'abcdefghijklmnopqrstuvwxyz';
export const QWERTY = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];

export function inOrder(keys: string): LetterTable {
  return { keys, rows: evenRows([...keys], 11) };
}

/** The letters between two code points. Indic blocks have gaps, and vowel signs ride on their consonant. */
export function span(first: number, last: number): string {
  const all = Array.from({ length: last - first + 1 }, (_, at) => String.fromCodePoint(first + at));
  return all.filter((letter) => /\p{L}/u.test(letter) && letter === letter.normalize('NFC')).join('');
}

export function latin(extra: string): LetterTable {
  const keys = [...A_TO_Z, ...extra].sort((a, b) => (a.normalize('NFD') < b.normalize('NFD') ? -1 : 1));
  return { keys: keys.join(''), rows: [...QWERTY, ...evenRows([...extra], 12)] };
}

/** With `pack-keyboards.ts`, those of the languages that words come in. Each is made when it is asked for. */
export const KEYBOARDS = {
  en: () => ({ keys: A_TO_Z, rows: QWERTY }),
  es: () => ({
    keys: 'abcdefghijklmnñopqrstuvwxyz',
    rows: ['qwertyuiop', 'asdfghjklñ', 'zxcvbnm'],
    accents: { a: 'á', e: 'é', i: 'í', o: 'ó', u: 'úü' },
  }),
  fr: () => ({
    keys: 'abcdefghijklmnoœpqrstuvwxyz',
    rows: ['azertyuiop', 'qsdfghjklm', 'wxcvbnœ'],
    accents: { a: 'àâ', c: 'ç', e: 'éèêë', i: 'îï', o: 'ô', u: 'ùûü', y: 'ÿ' },
  }),
  de: () => ({ keys: `${A_TO_Z}äöüß`, rows: ['qwertzuiopü', 'asdfghjklöä', 'yxcvbnmß'] }),
  pt: () => ({
    keys: A_TO_Z,
    rows: QWERTY,
    accents: { a: 'áàâã', c: 'ç', e: 'éê', i: 'í', o: 'óôõ', u: 'úü' },
  }),
  it: () => ({ keys: A_TO_Z, rows: QWERTY, accents: { a: 'à', e: 'èé', i: 'ì', o: 'ò', u: 'ù' } }),
  pl: () => ({ keys: 'aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż', rows: [...QWERTY, 'ąćęłńóśźż'] }),
  tr: () => ({
    keys: 'abcçdefgğhıijklmnoöpqrsştuüvwxyz',
    rows: ['qwertyuıopğü', 'asdfghjklşi', 'zxcvbnmöç'],
    accents: { a: 'â', i: 'î', u: 'û' },
  }),
  ru: () => ({
    keys: 'абвгдежзийклмнопрстуфхцчшщъыьэюя',
    rows: ['йцукенгшщзхъ', 'фывапролджэ', 'ячсмитьбю'],
    accents: { е: 'ё' },
  }),
  uk: () => ({
    keys: 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя',
    rows: ['йцукенгшщзхї', 'фівапролджє', 'ячсмитьбюґ'],
  }),
  el: () => ({
    keys: 'αβγδεζηθικλμνξοπρστυφχψω',
    rows: ['ερτυθιοπ', 'ασδφγηξκλ', 'ζχψωβνμ'],
    accents: { α: 'ά', ε: 'έ', η: 'ή', ι: 'ίϊΐ', ο: 'ό', υ: 'ύϋΰ', ω: 'ώ' },
    shapes: { σ: 'ς' },
  }),
  cs: () => latin('áčďéěíňóřšťúůýž'),
  sk: () => latin('áäčďéíĺľňóôŕšťúýž'),
  hu: () => latin('áéíóöőúüű'),
  ro: () => latin('ăâîșț'),
  lt: () => latin('ąčęėįšųūž'),
  lv: () => latin('āčēģīķļņšūž'),
  be: () => inOrder('абвгдеёжзійклмнопрстуўфхцчшыьэюя'),
  sr: () => inOrder('абвгдђежзијклљмнњопрстћуфхцчџш'),
  mk: () => inOrder('абвгдѓежзѕијклљмнњопрстќуфхцчџш'),
  kk: () => inOrder('аәбвгғдеёжзийкқлмнңоөпрстуұүфхһцчшщъыіьэюя'),
  hy: () => inOrder(span(0x561, 0x587)),
  ka: () => inOrder(span(0x10d0, 0x10f0)),
} satisfies Record<string, () => LetterTable>;
