import type { JSX } from 'preact';
import { LANGUAGE_CODES, LANGUAGES, type Language } from '../../content/languages';
import { LOCALES, type Locale } from '../../content/messages';
import { useUi } from '../context';
import { Select } from './fields';

const BY_NAME = LANGUAGE_CODES.toSorted((a, b) => LANGUAGES[a].localeCompare(LANGUAGES[b], 'en'));

export function WordLanguage(props: { value: Language; onChange(language: Language): void }): JSX.Element {
  return (
    <Select
      label={useUi().t.wordLanguage}
      options={BY_NAME.map((code): [Language, string] => [code, LANGUAGES[code]])}
      {...props}
    />
  );
}

export function GameLanguage(props: { value: Locale; onChange(locale: Locale): void }): JSX.Element {
  return (
    <Select
      label={useUi().t.interfaceLanguage}
      options={LOCALES.map((code): [Locale, string] => [code, LANGUAGES[code]])}
      {...props}
    />
  );
}
