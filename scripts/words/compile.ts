import { alphabetFor, type Language } from '../../src/content/languages';
import type { Packed } from '../../src/content/words';
import { LEVELS } from '../../src/core/deck';
import { lexiconOf } from '../../src/core/solver/lexicon';
import { readEntries, type SourceEntry } from './entries';
import { englishRarity } from './familiarity';
import { meanMisses } from './rate';

/** Reads `assets/words/<language>/<category>.txt`, and rates the words, into the form that the game loads. */
export function compile(language: Language): Packed {
  const entries = readEntries(language);
  const words = entries.map(({ word }) => word);
  const known = lexiconOf(words, alphabetFor(language));
  const rarity = language === 'en' ? englishRarity() : () => 0;
  const rate = (word: string): number => meanMisses(word, known) + rarity(word);
  const packed: Packed = {};
  for (const name of new Set(entries.map(({ category }) => category))) {
    const members = entries.filter(({ category }) => category === name);
    packed[name] = byLevel(members, rate);
  }
  return packed;
}

/** Deals a third of a category to each level, so that every category can be played at every level. */
function byLevel(entries: SourceEntry[], rate: (word: string) => number): string[] {
  const ranked = entries
    .map(({ word, clue }) => ({ line: `${word}\t${clue}`, rating: rate(word) }))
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
