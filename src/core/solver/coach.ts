import { historyOf, type Round, stateOf } from '../round';
import { type Family, familyOf, hits, keysOf, likeliest, wordsOf } from './family';
import type { Lexicon } from './lexicon';

/** One guess at a letter. Chances run from 0 to 1, and count every word that fitted as equally likely. */
interface WeighedGuess {
  key: string;
  hit: boolean;
  chance: number;
  /** 0 where the list has no word that fits. Both chances are then 0 too, and mean nothing. */
  wordsBefore: number;
  wordsAfter: number;
  /** Those that still fitted at the next guess, when hints, twists and wrong words had ruled out more. */
  wordsLeft: number;
  /** A few of them. */
  examples: string[];
  /** The likeliest letter. It is the player's own whenever none was likelier. */
  bestKey: string;
  bestChance: number;
}

interface Highlight {
  kind: 'best' | 'unlucky' | 'dodged';
  guess: WeighedGuess;
}

export interface Review {
  guesses: WeighedGuess[];
  /** Absent where nothing true and useful can be said. */
  highlight: Highlight | undefined;
}

const EXAMPLES = 3;
/** A miss with more than this chance of a hit was bad luck. */
const FAIR_BET = 0.5;

/**
 * Weighs each guess by what the player could see at the time. Repeats, hints and whole words have no row. Against an
 * adversary that `dodges`, no miss was bad luck.
 */
export function review(round: Round, lexicon: Lexicon, dodges = false): Review {
  const fitting = (seen: Round): Family => familyOf(seen, lexicon);
  const history = historyOf(round);
  const rows = history.flatMap(({ before, after, events: [event] }) =>
    event?.type === 'hit' || event?.type === 'miss'
      ? [{ before, after, key: event.key, hit: event.type === 'hit' }]
      : [],
  );
  const last = history.at(-1);
  const end = last?.events[0]?.type === 'solved' ? last.before : round;
  const guesses = rows.map(({ before, after, key, hit }, index): WeighedGuess => {
    const family = fitting(before);
    const bestKey = likeliest(family, [key, ...worthGuessing(before, family)]) ?? key;
    const wordsBefore = family.members.length;
    const [chance, bestChance] = [key, bestKey].map((k) => hits(family, k) / (wordsBefore || 1)) as [number, number];
    const still = wordsOf(fitting(rows[index + 1]?.before ?? end));
    const wordsAfter = fitting(after).members.length;
    return {
      key,
      hit,
      chance,
      wordsBefore,
      wordsAfter,
      wordsLeft: still.length,
      examples: spread(still),
      bestKey,
      bestChance,
    };
  });
  return {
    guesses,
    highlight: dodges ? biggestDodge(guesses) : highlightOf(guesses, stateOf(round).outcome === 'lost'),
  };
}

/** Untried keys. One that the reveal rule shows is a sure hit, but no advice unless every word hides another. */
function worthGuessing(round: Round, { shelf, members }: Family): string[] {
  const { verdicts, tiles } = stateOf(round);
  const letters = tiles.filter((tile) => tile.key);
  const shown = (key: string): boolean => letters.some((tile) => tile.open && tile.key === key);
  const hides = (member: number, key: string): boolean =>
    keysOf(shelf, member).some((other, position) => other === key && !letters[position]?.open);
  return [...round.alphabet.keys].filter(
    (key) => !verdicts[key] && (!shown(key) || members.every((member) => hides(member, key))),
  );
}

/** Taken at even steps, so that a sorted list does not give only words that begin with A. */
function spread(words: string[]): string[] {
  const count = Math.min(EXAMPLES, words.length);
  return Array.from({ length: count }, (_, index) => words[Math.floor((index * words.length) / count)] as string);
}

function likeliestMiss(guesses: WeighedGuess[]): WeighedGuess | undefined {
  return guesses.filter(({ hit, chance }) => !hit && chance > 0).sort((a, b) => b.chance - a.chance)[0];
}

/** The hit that narrowed the words the most, if any did. */
function bestHit(guesses: WeighedGuess[]): Highlight | undefined {
  const narrowing = (guess: WeighedGuess): number => guess.wordsBefore / (guess.wordsAfter || Infinity);
  const [guess] = guesses
    .filter((other) => other.hit && narrowing(other) > 1)
    .sort((a, b) => narrowing(b) - narrowing(a));
  return guess && { kind: 'best', guess };
}

/** After a loss the coach consoles, if the player missed with a letter that was likely to hit. Otherwise it praises her best hit. */
function highlightOf(guesses: WeighedGuess[], lost: boolean): Highlight | undefined {
  const guess = likeliestMiss(guesses);
  return lost && guess && guess.chance > FAIR_BET ? { kind: 'unlucky', guess } : bestHit(guesses);
}

function biggestDodge(guesses: WeighedGuess[]): Highlight | undefined {
  const guess = likeliestMiss(guesses);
  return guess ? { kind: 'dodged', guess } : bestHit(guesses);
}
