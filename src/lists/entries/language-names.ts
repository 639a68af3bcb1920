import { A_TO_Z } from '../../content/keyboards';
import { hasKeyboard } from '../keyboards';
import { bare } from './word';

const LETTERS = [...A_TO_Z];
/** A title may name a language in one of these, in that language itself, or in the language of the title beside it. */
const TITLE_LANGUAGES = ['en', 'es', 'fr', 'de', 'pt', 'it', 'pl', 'tr', 'ru', 'uk', 'el'];
/** Common codes that have no keyboard. Rarer ones, such as `to` and `an`, are more often words. */
const CODE = /^(?:nl|la|zh|fi|nb|ca|bg|sl)$/;

const tables = new Map<string, Map<string, string>>();
let codes: string[] | undefined;

function displayName(code: string, locale: string): string | undefined {
  return new Intl.DisplayNames(locale, { type: 'language', fallback: 'none' }).of(code);
}

/** Every language with a code of two letters, by its name in a locale or, with none, in its own. */
function namesIn(locale = ''): Map<string, string> {
  let table = tables.get(locale);
  if (!table) {
    const names = new Intl.DisplayNames(locale || 'en', { type: 'language', fallback: 'none' });
    codes ??= LETTERS.flatMap((a) => LETTERS.map((b) => a + b)).filter(
      (code) => names.of(code) && new Intl.Locale(code).language === code,
    );
    table = new Map(codes.map((code) => [bare((locale ? names.of(code) : displayName(code, code)) ?? '?'), code]));
    tables.set(locale, table);
  }
  return table;
}

/** The language that each text names, by name or by code. The texts are bare. */
export function namedLanguages(texts: string[]): (string | undefined)[] {
  const named = (text: string, locales: string[]): string | undefined => {
    const code = /^([a-z]{2})(?: (?:us|gb|br|\1))?$/.exec(text)?.[1];
    if (code) return hasKeyboard(code) || CODE.test(code) ? code : undefined;
    return text ? locales.map((locale) => namesIn(locale).get(text)).find(Boolean) : undefined;
  };
  const found = texts.map((text) => named(text, [...TITLE_LANGUAGES, '']));
  const beside = found.flatMap((language) => language ?? []);
  return texts.map((text, at) => found[at] ?? named(text, beside));
}
