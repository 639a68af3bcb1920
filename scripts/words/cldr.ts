import { hasClues, LANGUAGE_CODES } from '../../src/content/languages';
import { countries } from './countries';
import { type Files, isMain, table, writeAssets } from './files';
import { nouns } from './nouns';

/** The countries in every language, and the words of the picture languages. */
export function cldrFiles(): Files {
  const files: Files = {};
  for (const language of LANGUAGE_CODES) {
    files[`countries/${language}.txt`] = table(countries(language).map(({ emoji, word }) => [emoji, word]));
    if (hasClues(language)) continue;
    const rows = nouns(language).map(({ concept, word }) => [concept.id, word, '', concept.emoji]);
    files[`translations/${language}.txt`] = table(rows);
  }
  return files;
}

if (isMain(import.meta)) writeAssets(cldrFiles());
