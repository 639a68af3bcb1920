import type { Language } from '../../src/content/languages';

const CYRILLIC = 'а я у ю ы и і е є о ом ем ой ей ою ов ів ам ям ах ях ами ями';

/** Common endings of nouns and adjectives. They overshoot on purpose: the allow lists take back what is innocent. */
const ENDINGS: Partial<Record<Language, string>> = {
  en: 's es ed ing ings er ers est y ies ier iest ily ish ly ness',
  es: 's es a o as os ito ita itos itas',
  fr: 's x e es',
  de: 'e n s en er es em ern st t',
  pt: 's es a o as os inho inha',
  it: 'a e i o he hi',
  pl: 'a y i e u o ą ę em ie om ów ach ami',
  tr: 'lar ler ları leri ı i u ü sı si su sü ın in un ün',
  ru: CYRILLIC,
  uk: CYRILLIC,
  el: 'σ α ε η ο ασ εσ ησ οσ οι ου ων ουσ',
};

/** A word with its likely inflections, if its language has endings here. Many are not real words, which does no harm. */
export function inflections(word: string, language: Language): string[] {
  const endings = ENDINGS[language]?.split(' ') ?? [];
  return [word, ...stems(word, language).flatMap((stem) => endings.map((ending) => stem + ending))];
}

function stems(word: string, language: Language): string[] {
  if (language === 'en') return [word, word.replace(/e$/, ''), word.replace(/y$/, 'i'), word + word.slice(-1)];
  // Turkish only adds to a word, and a short word less its vowel is the start of too many others.
  if (language === 'tr' || word.length < 4) return [word];
  return [word, word.replace(/[aeoаяоеьαηο]$/, '')];
}
