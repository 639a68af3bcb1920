import type { Level } from '../deck';
import { pick, type Random, shuffled } from '../random';
import { type Move, newRound, play, type Round, stateOf } from '../round';
import { CLASSIC } from '../rules';
import { type Branch, type Family, familyOf, keysOf, likeliest, split, wordsOf } from './family';
import { type Lexicon, UNOPENED } from './lexicon';

// The adversary never settles on a word. A round's `word` is only a witness: one that fits all that has been said.
// The witness and the moves pin every reply, so a save stays true whatever a later dictionary holds.

export const EVIL_LEVELS: Record<Level, { lengths: number[]; lives: number; lookAhead: boolean }> = {
  easy: { lengths: [8, 9, 10], lives: 12, lookAhead: false },
  medium: { lengths: [7, 8, 9], lives: 11, lookAhead: false },
  hard: { lengths: [6, 7, 8], lives: 10, lookAhead: true },
};

/** A family with this share of the largest one's words is as good as tied with it, and of equally costly ones chance chooses. */
const NEAR_TIE = 0.8;

/** Words that one reply may weigh while looking ahead. A count, not a clock, so that every device replies alike. */
const BUDGET = 50_000;

/** Throws a `RangeError` if the list has no word of the length. */
export function evilRound(level: Level, length: number, lexicon: Lexicon, random: Random): Round {
  const witness = witnessOf(lexicon.shelves.get(UNOPENED.repeat(length))?.words ?? [], random);
  return newRound(witness, lexicon.alphabet, { ...CLASSIC, lives: EVIL_LEVELS[level].lives });
}

/** The witness is shown at the end, so it is one of the most familiar words, which the list has first. */
function witnessOf(words: string[], random: Random): string {
  return pick(words.slice(0, Math.min(Math.ceil(words.length / 3), 20)), random);
}

/** The same round, with the witness that suits the adversary best for the move that is about to be played. */
export function dodge(round: Round, move: Move, lexicon: Lexicon, level: Level, random: Random): Round {
  const [event] = play(round, move).events;
  if (event?.type === 'solved') {
    const others = wordsOf(familyOf(round, lexicon)).map((word) => ({ ...round, word }));
    return others.find((other) => play(other, move).events[0]?.type === 'wrong-word') ?? round;
  }
  if (event?.type !== 'hit' && event?.type !== 'miss') return round;
  const family = familyOf(round, lexicon);
  // The witness is from another dictionary, and nothing in this one fits.
  if (family.members.length === 0) return round;
  const { tied, rest } = largestFirst(family, event.key, random);
  const chosen = farSighted(round, EVIL_LEVELS[level].lookAhead ? [...tied, ...rest] : tied, event.key);
  return { ...round, word: witnessOf(wordsOf(chosen), random) };
}

/** How many words the adversary could still claim. The witness is one, even if the list lacks it. */
export function wordsLeft(round: Round, lexicon: Lexicon): number {
  const words = wordsOf(familyOf(round, lexicon));
  return words.length + (words.includes(round.word) ? 0 : 1);
}

/** The largest branches, in an order left to chance, and then the rest by size. None of the first opens more than it must. */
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
  const { marks, lives } = stateOf(round);
  const miss = branches.find((branch) => !branch.hit);
  if (miss && lives === 1) return miss;
  if (branches.length === 1) return branches[0] as Branch;
  const untried = [...round.alphabet.keys].filter((other) => other !== key && !marks[other]);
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
