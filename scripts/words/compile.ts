import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { alphabetFor, isLanguage, type Language } from '../../src/content/languages';
import type { Packed } from '../../src/content/words';
import { LEVELS } from '../../src/core/deck';
import { lexiconOf } from '../../src/core/lexicon';
import { englishRarity } from './familiarity';
import { meanMisses } from './rate';

export const WORDS = join(import.meta.dirname, '../../assets/words');

/** The languages that have a folder of words. */
export function packedLanguages(): Language[] {
  return readdirSync(WORDS).filter(isLanguage).sort();
}

/** Reads `assets/words/<language>/<category>.txt`, and rates the words, into the form that the game loads. */
export function compile(language: Language): Packed {
  const folder = join(WORDS, language);
  const categories = readdirSync(folder)
    .sort()
    .map((file) => ({
      name: file.replace('.txt', ''),
      lines: readFileSync(join(folder, file), 'utf8').match(/.+/g) ?? [],
    }));
  const words = categories.flatMap(({ lines }) => lines.map(wordOf));
  const known = lexiconOf(words, alphabetFor(language));
  const rarity = language === 'en' ? englishRarity() : () => 0;
  const rate = (word: string): number => meanMisses(word, known) + rarity(word);
  return Object.fromEntries(categories.map(({ name, lines }) => [name, byLevel(lines, rate)]));
}

/** Deals a third of a category to each level, so that every category can be played at every level. */
function byLevel(lines: string[], rate: (word: string) => number): string[] {
  const ranked = lines
    .map((line) => ({ line, rating: rate(wordOf(line)) }))
    .sort((a, b) => a.rating - b.rating)
    .map(({ line }) => line);
  const start = (level: number): number => Math.round((level * ranked.length) / LEVELS.length);
  // Sorted lines compress better.
  return LEVELS.map((_, level) =>
    ranked
      .slice(start(level), start(level + 1))
      .sort()
      .join('\n'),
  );
}

function wordOf(line: string): string {
  return line.replace(/\t.*/, '');
}
