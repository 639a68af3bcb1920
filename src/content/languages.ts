import { type Alphabet, alphabetOf } from '../core/alphabet';
import { type KeyboardLanguage, keyboardOf } from './keyboards';

/** The languages that words come in, each under its own name. */
export const LANGUAGES = {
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
} satisfies Partial<Record<KeyboardLanguage, string>>;

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as Language[];

export function isLanguage(code: string): code is Language {
  return Object.hasOwn(LANGUAGES, code);
}

export function alphabetFor(language: Language, strict = false): Alphabet {
  return alphabetOf(language, keyboardOf(language), strict);
}
