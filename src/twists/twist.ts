import { keyOf, tidy } from '../core/alphabet';
import {
  hiddenKeys,
  type Move,
  type PlayerMove,
  play,
  type Refusal,
  type Round,
  type RoundEvent,
  stateOf,
  type TwistMove,
} from '../core/round';

/**
 * A rule that is laid over a round. It keeps no state, and changes the round only by moves of its own, which the round
 * checks and logs. So any list of twists can be played together, and a save replays without knowing them.
 */
export interface Twist {
  /** How many words the round is made of. */
  words?: number;
  begin?(round: Round): TwistMove[];
  /** Keys that may not be guessed now. */
  bars?(round: Round): string[];
  /** What it does once the player's move is known, before that is played. */
  before?(round: Round, move: PlayerMove): TwistMove[];
  /** What follows from the round's last move, which may be another twist's. */
  after?(round: Round, events: RoundEvent[]): TwistMove[];
  /** What it does when the player calls on it, or why it will not. */
  use?(round: Round): TwistMove[] | Refusal;
  look?(round: Round): Look;
}

/** What twists show while a round is being played. */
export interface Look {
  /** The keys that count as vowels. */
  vowels?: string[];
  goldenKey?: string;
  /** How much of the word's picture is covered, from 0 to 1. */
  covered?: number;
  backwards?: boolean;
  /** The row of keys that the crow sits on. */
  perchRow?: number;
}

/** A round after a move and all that followed from it. If the move was refused, it is the very same round. */
export interface Played {
  round: Round;
  events: RoundEvent[];
}

export const BETWEEN_WORDS = ', ';

export function wordsWanted(twists: Twist[]): number {
  return Math.max(1, ...twists.map(({ words = 1 }) => words));
}

export function begin(round: Round, twists: Twist[]): Round {
  return twists.reduce((sofar, twist) => playAll(sofar, twist.begin?.(sofar) ?? [], twists).round, round);
}

export function playTwisted(round: Round, move: PlayerMove, twists: Twist[]): Played {
  const key = move.type === 'guess' && keyOf(round.alphabet, tidy(move.key));
  if (key && barredKeys(round, twists).includes(key)) return refused(round, 'barred');
  const plain = play(round, move);
  if (plain.round === round) return plain;
  const ready = twists.reduce((sofar, twist) => playAll(sofar, twist.before?.(sofar, move) ?? [], []).round, round);
  return playAll(ready, [move], twists);
}

/** Calls on a twist such as a power-up, while the `twists` are in force. */
export function use(round: Round, twist: Twist, twists: Twist[] = []): Played {
  const moves = stateOf(round).outcome === 'playing' ? (twist.use?.(round) ?? []) : [];
  return typeof moves === 'string' ? refused(round, moves) : playAll(round, moves, twists);
}

/** The keys that could otherwise be guessed now. */
export function barredKeys(round: Round, twists: Twist[]): string[] {
  return inForce(round, twists).barred;
}

export function lookOf(round: Round, twists: Twist[]): Look {
  return Object.assign({}, ...inForce(round, twists).active.map((twist) => twist.look?.(round)));
}

/** A twist sits a turn out if its bars, with those before it, would leave no missing letter to guess. */
function inForce(round: Round, twists: Twist[]): { active: Twist[]; barred: string[] } {
  const state = stateOf(round);
  const hidden = hiddenKeys(state);
  const active: Twist[] = [];
  let barred: string[] = [];
  for (const twist of state.outcome === 'playing' ? twists : []) {
    const together = [...new Set([...barred, ...(twist.bars?.(round) ?? [])])];
    if (hidden.every((key) => together.includes(key))) continue;
    active.push(twist);
    barred = together;
  }
  return { active, barred: barred.filter((key) => !state.verdicts[key]) };
}

/** Plays moves in turn, each with whatever the twists make of it. One that the round refuses is left out. */
function playAll(start: Round, moves: Move[], twists: Twist[]): Played {
  const played: Played = { round: start, events: [] };
  const take = ({ round, events }: Played): void => {
    played.round = round;
    played.events.push(...events);
  };
  for (const move of moves) {
    const step = play(played.round, move);
    if (step.round === played.round) continue;
    take(step);
    for (const twist of twists) take(playAll(played.round, twist.after?.(step.round, step.events) ?? [], twists));
  }
  return played;
}

function refused(round: Round, reason: Refusal): Played {
  return { round, events: [{ type: 'refused', reason }] };
}
