import { type Alphabet, alphabetOf, type LetterTable } from '../core/alphabet';
import { KEYBOARDS } from './keyboards';
import { languageOf } from './language-tags';
import { PACK_KEYBOARDS } from './pack-keyboards';

/** The languages whose words have written clues, each under its own name. */
const WITH_CLUES = {
  en: 'English',
  es: 'Español',
  fr: 'Français',
  de: 'Deutsch',
  pt: 'Português',
  it: 'Italiano',
  pl: 'Polski',
  tr: 'Türkçe',
  ru: 'Русский',
  uk: 'Українська',
  el: 'Ελληνικά',
};

/** In these, a word's clue is its picture. */
const WITH_PICTURES = {
  nl: 'Nederlands',
  sv: 'Svenska',
  da: 'Dansk',
  no: 'Norsk',
  fi: 'Suomi',
  is: 'Íslenska',
  cs: 'Čeština',
  hu: 'Magyar',
  ro: 'Română',
  sk: 'Slovenčina',
  sl: 'Slovenščina',
  hr: 'Hrvatski',
  bs: 'Bosanski',
  sr: 'Српски',
  bg: 'Български',
  mk: 'Македонски',
  be: 'Беларуская',
  et: 'Eesti',
  lv: 'Latviešu',
  lt: 'Lietuvių',
  ca: 'Català',
  gl: 'Galego',
  eu: 'Euskara',
  af: 'Afrikaans',
  sq: 'Shqip',
  az: 'Azərbaycanca',
  hy: 'Հայերեն',
  ka: 'ქართული',
  kk: 'Қазақша',
  id: 'Bahasa Indonesia',
};

/** The languages that words come in. */
export const LANGUAGES = { ...WITH_CLUES, ...WITH_PICTURES } satisfies Partial<
  Record<keyof typeof KEYBOARDS | keyof typeof PACK_KEYBOARDS, string>
>;

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as Language[];

export function isLanguage(code: string): code is Language {
  return Object.hasOwn(LANGUAGES, code);
}

export function hasClues(language: Language): boolean {
  return Object.hasOwn(WITH_CLUES, language);
}

/** The language that a browser or a voice means by a tag. They name Norwegian by one of its two written forms. */
export function spokenLanguage(tag: string): string | undefined {
  return languageOf(tag)?.replace(/^n[bn]$/, 'no');
}

export function packKeyboardOf(tag: string): LetterTable | undefined {
  return (PACK_KEYBOARDS as Record<string, LetterTable>)[spokenLanguage(tag) ?? ''];
}

/** The keys of a language's own words. */
export function tableFor(language: Language): LetterTable {
  return (PACK_KEYBOARDS as Record<string, LetterTable>)[language] ?? KEYBOARDS[language as keyof typeof KEYBOARDS]();
}

export function alphabetFor(language: Language, strict = false): Alphabet {
  return alphabetOf(language, tableFor(language), strict);
}
