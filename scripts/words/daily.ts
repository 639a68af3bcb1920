import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGE_CODES, type Language } from '../../src/content/languages';
import { GROWN_UP } from '../../src/content/words';
import { seeded, shuffled } from '../../src/core/random';
import { readEntries, type SourceEntry } from './entries';
import { ASSETS, isMain, table, writeAssets } from './files';

const SEED = 1894;
/** Everybody gets the same word, so it should not need a special interest. */
const SPECIALIST = ['countries', 'movies', 'programming', ...GROWN_UP];

/** Writes the schedules that are missing. One that exists is frozen: a change would move every player's word. */
export function writeSchedules(root = ASSETS): void {
  for (const language of LANGUAGE_CODES) {
    const path = `daily/${language}.txt`;
    if (!existsSync(join(root, path))) writeAssets({ [path]: schedule(language) }, root);
  }
}

function schedule(language: Language): string {
  const entries = readEntries(language).filter((entry) => suitsADay(entry, language));
  return table(shuffled(entries, seeded(SEED)).map(({ word, clue, category }) => [word, clue, category]));
}

/** English has words to spare, so it also does without names and the lengths that are mostly luck. */
function suitsADay({ word, category }: SourceEntry, language: Language): boolean {
  const shape = language === 'en' ? /^[a-z]{5,10}$/ : /^\p{L}{4,12}$/u;
  return shape.test(word) && !SPECIALIST.includes(category);
}

if (isMain(import.meta)) writeSchedules();
