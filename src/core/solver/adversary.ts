import { pick, type Random, shuffled } from '../random';
import { type Move, play, type Round, stateOf, wordOf } from '../round';
import { asIf, type Branch, type Family, familyOf, keysOf, likeliest, split, wordsOf } from './family';
import type { Lexicon } from './lexicon';

// The adversary never settles on a word. A round's word is only a witness: one that fits all that has been said.
// The witness and the moves pin every reply, so a save stays true whatever a later dictionary holds.

/** A reply that keeps this share of the words that the largest keeps counts as tied with it. */
const NEAR_TIE = 0.8;

/** Words that one reply may weigh while looking ahead. A count, not a clock, so that every device replies alike. */
const BUDGET = 50_000;

/** One of the most familiar words, which a list has first, because the witness is shown at the end. */
export function witnessOf(words: string[], random: Random): string {
  return pick(words.slice(0, Math.min(Math.ceil(words.length / 3), 20)), random);
}

export interface Adversary {
  lexicon: Lexicon;
  /** Whether it weighs the guesses to come, and not only how many words each reply keeps. */
  looksAhead?: boolean;
  random: Random;
}

/** The witness that suits the adversary best for the move that is about to be played. */
export function dodge(round: Round, move: Move, { lexicon, looksAhead, random }: Adversary): string {
  const [event] = play(round, move).events;
  if (event?.type === 'solved') {
    const turnsItDown = (word: string): boolean => play(asIf(round, word), move).events[0]?.type === 'wrong-word';
    return wordsOf(familyOf(round, lexicon)).find(turnsItDown) ?? wordOf(round);
  }
  if (event?.type !== 'hit' && event?.type !== 'miss') return wordOf(round);
  const family = familyOf(round, lexicon);
  // The witness is from another dictionary, and nothing in this one fits.
  if (family.members.length === 0) return wordOf(round);
  const { tied, rest } = largestFirst(family, event.key, random);
  return witnessOf(wordsOf(farSighted(round, looksAhead ? [...tied, ...rest] : tied, event.key)), random);
}

/** How many words the adversary could still claim. The witness is one, even if the list lacks it. */
export function wordsLeft(round: Round, lexicon: Lexicon): number {
  const words = wordsOf(familyOf(round, lexicon));
  return words.length + (words.includes(wordOf(round)) ? 0 : 1);
}

/**
 * Sorts the possible replies to a key. `tied` are those that keep nearly the most words and show no more letters than the
 * largest does. They are shuffled, so that the same guesses do not always get the same replies. The `rest` go by size.
 */
function largestFirst(family: Family, key: string, random: Random): { tied: Branch[]; rest: Branch[] } {
  const opened = ({ shelf, members }: Branch): number =>
    keysOf(shelf, members[0] as number).filter((k) => k === key).length;
  const branches = split(family, key).sort((a, b) => b.members.length - a.members.length || opened(a) - opened(b));
  const [largest] = branches as [Branch];
  const tied = branches.filter(
    (branch) => branch.members.length >= largest.members.length * NEAR_TIE && opened(branch) <= opened(largest),
  );
  return { tied: shuffled(tied, random), rest: branches.filter((branch) => !tied.includes(branch)) };
}

/** The branch that costs the most misses to a player who goes on by always guessing the likeliest letter. */
function farSighted(round: Round, branches: Branch[], key: string): Branch {
  const { verdicts, lives } = stateOf(round);
  const miss = branches.find((branch) => !branch.hit);
  if (miss && lives === 1) return miss;
  if (branches.length === 1) return branches[0] as Branch;
  const untried = [...round.alphabet.keys].filter((other) => other !== key && !verdicts[other]);
  return costliest(branches, untried, -1, { words: BUDGET }).branch;
}

/** Branch and bound: where no branch costs more than `toBeat` misses, it gives the first, and `toBeat`. */
function costliest(branches: Branch[], keys: string[], toBeat: number, budget: { words: number }) {
  let best: { branch: Branch; misses: number } = { branch: branches[0] as Branch, misses: toBeat };
  for (const branch of branches) {
    const now = branch.hit ? 0 : 1;
    const misses = now + missesAhead(branch, keys, best.misses - now, budget);
    if (misses > best.misses) best = { branch, misses };
  }
  return best;
}

function missesAhead(family: Family, keys: string[], toBeat: number, budget: { words: number }): number {
  // Each miss rules out a word and one must remain, which spares looking into nearly all small families.
  if (family.members.length - 1 <= Math.max(0, toBeat) || budget.words <= 0) return 0;
  budget.words -= family.members.length;
  const key = likeliest(family, keys);
  if (!key) return 0;
  const rest = keys.filter((other) => other !== key);
  const branches = split(family, key).sort((a, b) => b.members.length - a.members.length);
  return costliest(branches, rest, toBeat, budget).misses;
}
