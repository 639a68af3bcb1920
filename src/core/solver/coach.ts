import { historyOf, type Round, stateOf } from '../round';
import { type Family, familyOf, hits, keysOf, likeliest, wordsOf } from './family';
import type { Lexicon } from './lexicon';

/** One guess at a letter. Chances run from 0 to 1, and count every word that fitted as equally likely. */
export interface WeighedGuess {
  key: string;
  hit: boolean;
  chance: number;
  /** 0 where the list has no word that fits. Both chances are then 0 too, and mean nothing. */
  wordsBefore: number;
  wordsAfter: number;
  /** A few of the words that were left after the guess. */
  examples: string[];
  /** The likeliest letter. It is the player's own whenever none was likelier. */
  bestKey: string;
  bestChance: number;
}

interface Highlight {
  kind: 'best' | 'unlucky';
  guess: WeighedGuess;
}

export interface Review {
  guesses: WeighedGuess[];
  /** Absent only if no letter was guessed. */
  highlight: Highlight | undefined;
}

const EXAMPLES = 5;
/** A miss with this chance of a hit, or more, was bad luck. */
const FAIR_BET = 0.5;

/** Weighs each guess by what the player could see at the time. Repeats, hints and whole words are left out. */
export function review(round: Round, lexicon: Lexicon): Review {
  const guesses = historyOf(round).flatMap(({ before, after, events: [event] }): WeighedGuess[] => {
    if (event?.type !== 'hit' && event?.type !== 'miss') return [];
    const family = familyOf(before, lexicon);
    const left = wordsOf(familyOf(after, lexicon));
    const { key } = event;
    const bestKey = likeliest(family, [key, ...worthGuessing(before, family)]) ?? key;
    const wordsBefore = family.members.length;
    const [chance, bestChance] = [key, bestKey].map((k) => hits(family, k) / (wordsBefore || 1)) as [number, number];
    const counts = { wordsBefore, wordsAfter: left.length, examples: spread(left) };
    return [{ key, hit: event.type === 'hit', chance, ...counts, bestKey, bestChance }];
  });
  return { guesses, highlight: highlightOf(guesses, stateOf(round).outcome === 'lost') };
}

/** Untried keys. One that the reveal rule shows is a sure hit, but no advice unless every word hides another. */
function worthGuessing(round: Round, { shelf, members }: Family): string[] {
  const { marks, tiles } = stateOf(round);
  const letters = tiles.filter((tile) => tile.key);
  const shown = (key: string): boolean => letters.some((tile) => tile.open && tile.key === key);
  const hides = (member: number, key: string): boolean =>
    keysOf(shelf, member).some((other, position) => other === key && !letters[position]?.open);
  return [...round.alphabet.keys].filter(
    (key) => !marks[key] && (!shown(key) || members.every((member) => hides(member, key))),
  );
}

/** Taken at even steps, so that a sorted list does not give five words that begin with A. */
function spread(words: string[]): string[] {
  const count = Math.min(EXAMPLES, words.length);
  return Array.from({ length: count }, (_, index) => words[Math.floor((index * words.length) / count)] as string);
}

/** A loss is met with its unluckiest miss, if there was one. Otherwise the hit that narrowed the most is praised. */
function highlightOf(guesses: WeighedGuess[], lost: boolean): Highlight | undefined {
  const narrowing = (guess: WeighedGuess): number => guess.wordsBefore / (guess.wordsAfter || Infinity);
  const [best] = guesses.filter(({ hit }) => hit).sort((a, b) => narrowing(b) - narrowing(a));
  const [unlucky] = guesses.filter(({ hit }) => !hit).sort((a, b) => b.chance - a.chance);
  if (unlucky && (!best || (lost && unlucky.chance >= FAIR_BET))) return { kind: 'unlucky', guess: unlucky };
  return best && { kind: 'best', guess: best };
}
