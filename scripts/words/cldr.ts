import { LANGUAGE_CODES, type Language } from '../../src/content/languages';
import { countries } from './countries';
import { type Files, isMain, table, writeAssets } from './files';
import { glossaryFiles } from './glossary';
import { emojiByCategory, type Named, nouns } from './nouns';

/** The packs of every language but English, and the glossaries. */
export function cldrFiles(): Files {
  const packs = LANGUAGE_CODES.filter((language) => language !== 'en').flatMap((language) => [
    ...[...emojiByCategory()].map(([category, emoji]) => pack(language, category, nouns(emoji, language))),
    pack(language, 'countries', countries(language)),
  ]);
  return { ...Object.fromEntries(packs), ...glossaryFiles() };
}

function pack(language: Language, category: string, entries: Named[]): [path: string, text: string] {
  return [`words/${language}/${category}.txt`, table(entries.map(({ word, emoji }) => [word, emoji]))];
}

if (isMain(import.meta)) writeAssets(cldrFiles());
