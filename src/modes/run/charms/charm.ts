import type { Twist } from '../../../twists/twist';

export const FAMILIES = ['speller', 'gambler', 'scavenger', 'miser', 'scout'] as const;
export type Family = (typeof FAMILIES)[number];

/** A guess, as it is paid for. */
export interface Guess {
  kind: 'hit' | 'miss' | 'solve' | 'wrong-solve';
  /** Empty for a whole word. */
  key: string;
  /** The key's place in the alphabet, and what it is worth. */
  place: number;
  worth: number;
  /** How many tiles it opens. */
  tiles: number;
  /** Where they are. While a key is only being priced, that is not known. */
  positions: number[];
}

/** How the word stands before a guess. */
export interface SoFar {
  /** Its letter tiles, and how many of them are hidden. */
  letters: number;
  hidden: number;
  lives: number;
  guesses: Guess[];
  /** Hits in a row. */
  row: number;
  misses: number;
  /** How many keys were crossed out for her. */
  ruledOut: number;
  /** How many tiles were opened for her. Solve pays for them too, so that help never costs points. */
  given: number;
  clued: boolean;
  vowels: string[];
}

export interface Effect {
  plus?: number;
  times?: number;
}

/** The keys from the commonest to the rarest, and what each is worth. */
export interface Keys {
  byFrequency: string[];
  worth: Record<string, number>;
}

/** A rule that she carries through a run. Any five can be carried together. */
export interface Charm {
  family: Family;
  picture: string;
  /** The number in its line. */
  amount?: number;
  /** What it does to the pay of a guess. `grown` is how often it has grown. */
  pay?(guess: Guess, soFar: SoFar, grown: number): Effect | false;
  /** Whether it can do no more in this word, which the belt shows. */
  isSpent?(soFar: SoFar): boolean;
  /** Whether it grows with a word that was won by this guess. */
  grows?(last: Guess, soFar: SoFar): boolean;
  twist?(keys: Keys): Twist;
}

export function halfHidden({ hidden, letters }: SoFar): boolean {
  return hidden * 2 >= letters;
}

export function lastHit({ guesses }: SoFar): Guess | undefined {
  return guesses.findLast(({ kind }) => kind === 'hit');
}

export function endsBySpelling({ kind, tiles }: Guess, { hidden }: SoFar): boolean {
  return kind === 'hit' && tiles === hidden;
}
