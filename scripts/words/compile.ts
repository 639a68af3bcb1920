import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Language } from '../../src/content/languages';
import type { Packed } from '../../src/content/words';

export const WORDS = join(import.meta.dirname, '../../assets/words');

/** Reads `assets/words/<language>/<category>.txt` into the form that the game loads. */
export function compile(language: Language): Packed {
  const folder = join(WORDS, language);
  const files = readdirSync(folder).sort();
  return Object.fromEntries(
    files.map((file) => [file.replace('.txt', ''), [readFileSync(join(folder, file), 'utf8')]]),
  );
}
