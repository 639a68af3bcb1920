// What guesses pay. All of it is derived from a round's moves and the belt that it was played with.
import { eventsOf, opening, type Round, type RoundEvent } from '../../core/round';
import { vowelsOf } from '../../twists/vowels';
import { CHARMS, type CharmName } from './charms';
import type { Effect, Guess, Keys, SoFar } from './charms/charm';

export const BELT_PLACES = 5;
/** What Solve pays for each hidden tile. */
export const SOLVE_RATE = 15;
/** Hits in a row multiply the next hit by at most this. */
const TOP_MULTIPLIER = 4;
/** A clue names most words outright, so a word that has one must pay less than one that was worked out. */
export const CLUE_DIVIDES_BY = 3;
/** At double, the harder door was always the better one. */
export const BOLD_DOOR_TIMES = 1.5;

export interface Carried {
  name: CharmName;
  grown: number;
}

/** All that the pay of a word depends on, beside its moves. */
export interface Terms {
  belt: Carried[];
  keys: Keys;
  bold: boolean;
}

export interface Part extends Effect {
  by: CharmName | 'door' | 'clue';
  /** The pay once this part is counted. */
  total: number;
}

export interface Payment {
  guess: Guess;
  before: SoFar;
  base: number;
  parts: Part[];
  total: number;
}

export interface Ledger {
  soFar: SoFar;
  /** One for each guess. */
  payments: Payment[];
  points: number;
}

function multiplierOf({ row }: SoFar): number {
  return Math.min(TOP_MULTIPLIER, row + 1);
}

/** All that adds comes before all that multiplies, so the order of the belt never matters. */
export function paymentFor(guess: Guess, before: SoFar, { belt, bold }: Terms): Payment {
  const base =
    guess.kind === 'solve'
      ? (guess.tiles + before.given) * SOLVE_RATE
      : guess.tiles * guess.worth * multiplierOf(before);
  const effects: Omit<Part, 'total'>[] = [];
  // Charms sleep after the clue. Else the best play would be to buy it at once, and Solve with every tile hidden.
  for (const { name, grown } of before.clued ? [] : belt) {
    const effect = guess.kind !== 'wrong-solve' && CHARMS[name].pay?.(guess, before, grown);
    if (effect) effects.push({ by: name, ...effect });
  }
  if (bold) effects.push({ by: 'door', times: BOLD_DOOR_TIMES });
  if (before.clued) effects.push({ by: 'clue', times: 1 / CLUE_DIVIDES_BY });
  let sum = base;
  const parts: Part[] = [];
  for (const effect of [...effects.filter(({ plus }) => plus), ...effects.filter(({ times = 1 }) => times !== 1)]) {
    sum = (sum + (effect.plus ?? 0)) * (effect.times ?? 1);
    if (sum > 0) parts.push({ ...effect, total: Math.ceil(sum - ROUNDING_ERROR) });
  }
  return { guess, before, base, parts, total: parts.at(-1)?.total ?? base };
}

/** Pay is rounded up, so that no hit is worth nothing. A third of 3 must still come to 1. */
const ROUNDING_ERROR = 1e-6;

/** A key's guess. With no positions it is priced as a hit that opens one tile. */
export function keyGuess(
  key: string,
  { alphabet }: Pick<Round, 'alphabet'>,
  keys: Keys,
  positions: number[] = [],
): Guess {
  const [place, worth] = [alphabet.keys.indexOf(key), keys.worth[key] ?? 1];
  return { kind: 'hit', key, place, worth, tiles: Math.max(1, positions.length), positions };
}

export function missOf(guess: Guess): Guess {
  return { ...guess, kind: guess.key ? 'miss' : 'wrong-solve', tiles: 0, positions: [] };
}

export function solveGuess({ hidden }: SoFar): Guess {
  return { kind: 'solve', key: '', place: 0, worth: 0, tiles: hidden, positions: [] };
}

export function afterGuess(soFar: SoFar, guess: Guess): SoFar {
  const { guesses, hidden, row, lives, misses } = soFar;
  const counts = guess.tiles > 0 ? { row: row + 1 } : { row: 0, lives: lives - 1, misses: misses + 1 };
  return { ...soFar, ...counts, guesses: [...guesses, guess], hidden: hidden - guess.tiles };
}

export function ledgerOf(round: Round, terms: Terms): Ledger {
  const { tiles, lives } = opening(round);
  const letters = tiles.filter(({ open }) => !open).length;
  const payments: Payment[] = [];
  let soFar: SoFar = {
    letters,
    hidden: letters,
    lives,
    guesses: [],
    row: 0,
    misses: 0,
    given: 0,
    ruledOut: 0,
    clued: false,
    vowels: vowelsOf(round.alphabet),
  };
  for (const event of eventsOf(round)) {
    const guess = guessIn(event, round, terms.keys, soFar);
    if (guess) payments.push(paymentFor(guess, soFar, terms));
    soFar = guess ? afterGuess(soFar, guess) : { ...soFar, ...changeBy(event, soFar) };
  }
  return { soFar, payments, points: payments.reduce((sum, { total }) => sum + total, 0) };
}

function guessIn(event: RoundEvent, round: Round, keys: Keys, soFar: SoFar): Guess | undefined {
  switch (event.type) {
    case 'hit':
      return keyGuess(event.key, round, keys, event.positions);
    case 'miss':
      return missOf(keyGuess(event.key, round, keys));
    case 'solved':
      return solveGuess(soFar);
    case 'wrong-word':
      return missOf(solveGuess(soFar));
    default:
      return undefined;
  }
}

function changeBy(event: RoundEvent, { hidden, given, ruledOut, lives }: SoFar): Partial<SoFar> {
  switch (event.type) {
    case 'opened':
      return { hidden: hidden - event.positions.length, given: given + event.positions.length };
    case 'ruled-out':
      return { ruledOut: ruledOut + event.keys.length };
    case 'life-given':
      return { lives: lives + 1 };
    case 'life-taken':
      return { lives: lives - 1 };
    case 'clue':
      return { clued: true };
    default:
      return {};
  }
}
