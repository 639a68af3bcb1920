import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Language } from '../../src/content/languages';
import { ASSETS } from './files';

export interface SourceEntry {
  word: string;
  clue: string;
  category: string;
}

/** Every line of a language's files in `assets/words`, in a fixed order. */
export function readEntries(language: Language): SourceEntry[] {
  const folder = join(ASSETS, 'words', language);
  return readdirSync(folder)
    .sort()
    .flatMap((file) =>
      (readFileSync(join(folder, file), 'utf8').match(/.+/g) ?? []).map((line) => {
        const [word = '', clue = ''] = line.split('\t');
        return { word, clue, category: basename(file, '.txt') };
      }),
    );
}
