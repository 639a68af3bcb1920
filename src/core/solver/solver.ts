import type { Alphabet } from '../alphabet';
import type { View } from '../view';
import { type Family, narrow, sizes, split, wordsOf } from './family';
import { type Lexicon, lexiconOf } from './lexicon';

interface Solved {
  words: number;
  won: number;
  /** Misses are counted to the end of each word, beyond the last life. */
  meanMisses: number;
  /** The ten words that cost the most misses, worst first. */
  hardest: { word: string; misses: number }[];
}

const HARDEST = 10;
/** What a sure miss costs, in bits of information. */
const BITS_PER_MISS = 4;
const LOOK_AHEAD = { words: 400, keys: 4 };

/** The solver's next guess in a round that is still being played. */
export function bestKey(lexicon: Lexicon, view: View): string {
  const untried = (key: string): boolean => !view.verdicts[key];
  const chosen = choose(narrow(lexicon, view), [...lexicon.alphabet.keys].filter(untried), view.lives);
  // When no word of the list fits, common letters are the best that is left.
  return chosen ?? (lexicon.byFrequency.find(untried) as string);
}

/** Plays every word of a list that it knows. Words share their moves until a reply tells them apart. */
export function solveAll(words: string[], alphabet: Alphabet, lives: number): Solved {
  const results: Solved['hardest'] = [];
  const playOut = (family: Family, keys: string[], misses: number): void => {
    const key = family.members.length > 1 ? choose(family, keys, lives - misses) : undefined;
    if (!key) {
      for (const word of wordsOf(family)) results.push({ word, misses });
      return;
    }
    const rest = keys.filter((other) => other !== key);
    for (const branch of split(family, key)) playOut(branch, rest, branch.hit ? misses : misses + 1);
  };
  for (const shelf of lexiconOf(words, alphabet).shelves.values()) {
    playOut({ shelf, members: [...shelf.words.keys()] }, [...alphabet.keys], 0);
  }
  return {
    words: results.length,
    won: results.filter(({ misses }) => misses < lives).length,
    meanMisses: results.reduce((sum, { misses }) => sum + misses, 0) / (results.length || 1),
    hardest: results.sort((a, b) => b.misses - a.misses).slice(0, HARDEST),
  };
}

/**
 * Takes the key that `ranked` puts first, unless the round can still be lost and few enough words are left to look
 * ahead: then it plays out the first few keys, and takes the one that loses the fewest words.
 */
function choose(family: Family, keys: string[], lives: number): string | undefined {
  const options = ranked(family, keys);
  const { length } = family.members;
  if (lives <= 0 || length <= lives || length > LOOK_AHEAD.words) return options[0];
  const trials = options.slice(0, LOOK_AHEAD.keys).map((key) => ({ key, lost: losses(family, key, options, lives) }));
  return trials.sort((a, b) => a.lost - b.lost)[0]?.key;
}

/** The keys that are in any of the words, from the one that tells the most for the least risk. */
function ranked(family: Family, keys: string[]): string[] {
  const { length } = family.members;
  const options: { key: string; worth: number }[] = [];
  for (const key of keys) {
    const { missed, hit } = sizes(family, key);
    if (hit.length === 0) continue;
    const risk = missed / length;
    const worth = hit.reduce((sum, size) => sum + bits(size / length), bits(risk)) - BITS_PER_MISS * risk;
    // Rounding keeps a tie a tie on engines whose logarithms differ in the last digit.
    options.push({ key, worth: Math.round(worth * 1e6) });
  }
  return options.sort((a, b) => b.worth - a.worth).map(({ key }) => key);
}

/** What one reply adds to the entropy of a guess. */
function bits(chance: number): number {
  return chance > 0 ? -chance * Math.log2(chance) : 0;
}

/** How many of the words are lost by guessing this key, and from then on whichever ranks first. */
function losses(family: Family, key: string, keys: string[], lives: number): number {
  const rest = keys.filter((other) => other !== key);
  let lost = 0;
  for (const branch of split(family, key)) {
    const livesAfter = branch.hit ? lives : lives - 1;
    if (livesAfter === 0) lost += branch.members.length;
    // Each miss rules out a word, so no more words than lives are all won.
    else if (branch.members.length > livesAfter) {
      const options = ranked(branch, rest);
      if (options[0]) lost += losses(branch, options[0], options, livesAfter);
    }
  }
  return lost;
}
