import { alphabetFor, type Language } from '../../src/content/languages';
import { type Packed, packedLine } from '../../src/content/words';
import { LEVELS, type Level } from '../../src/core/deck';
import { lexiconOf } from '../../src/core/solver/lexicon';
import { FAMILIARITY, readEntries, type SourceEntry } from './entries';
import { meanMisses } from './rate';

/** Reads a language's words and rates them, into the form that the game loads. */
export function compile(language: Language): Packed {
  const entries = readEntries(language);
  const known = lexiconOf(
    entries.map(({ word }) => word),
    alphabetFor(language),
  );
  const packed: Packed = {};
  for (const name of new Set(entries.map(({ category }) => category))) {
    const ranked = entries
      .filter(({ category }) => category === name)
      .map((entry) => ({ entry, misses: meanMisses(entry.word, known) }))
      .sort((a, b) => a.entry.familiarity - b.entry.familiarity || a.misses - b.misses)
      .map(({ entry }, place, { length }) => ({ line: packedLine(entry), level: levelOf(entry, place / length) }));
    // Sorted lines compress better.
    packed[name] = LEVELS.map((level) =>
      ranked
        .flatMap((word) => (word.level === level ? word.line : []))
        .sort()
        .join('\n'),
    );
  }
  return packed;
}

/** A third of a category goes to each level, by its `rank` from 0 to 1, except where familiarity forbids. */
function levelOf({ familiarity, inFirstWords }: SourceEntry, rank: number): Level {
  if (inFirstWords || (rank < 1 / 3 && familiarity !== FAMILIARITY.specialist)) return 'easy';
  return rank >= 2 / 3 && familiarity !== FAMILIARITY.child ? 'hard' : 'medium';
}
