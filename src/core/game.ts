import type { Level } from './deck';
import { type PlayerMove, play, type Round, type RoundEvent, stateOf } from './round';

/** What every mode has: a round, and what may be told about its word. */
export interface Game {
  /** Names this round for ever, so that its result can be counted only once. */
  id: string;
  round: Round;
  category?: string;
  clue?: string;
  /** Told once the round is over. */
  meaning?: string;
  /** For a learner, its clue in its own language. Also told then. */
  riddle?: string;
  /** The word with its article or note, such as `die Gabel, -n`. Also told then. */
  written?: string;
  /** Names the word's picture, which is also shown then. */
  emoji?: string;
  /** The shipped words that its round is made of, where those are several. */
  parts?: string[];
}

/** What can happen in a game beyond the moves of its round. The shell shows, says and sounds each of these. */
export type GameEvent =
  | RoundEvent
  /** A game has come on screen, or must be shown afresh. */
  | { type: 'shown' }
  /** A second has passed on a clock that has less than `HURRY_MS` left. */
  | { type: 'hurry' };

export const HURRY_MS = 10_000;

/** A game after a move, and what happened. A move that changes nothing gives the very same game back. */
export interface Step<G> {
  game: G;
  events: GameEvent[];
}

export interface Help {
  clue: 'shown' | 'on-request' | 'withheld';
  hints?: boolean;
  /** Whether the clue and hints are paid for from the score. */
  costsPoints?: boolean;
  /** There is no Solve and no Give up. */
  lettersOnly?: boolean;
}

export const CLUE_BY_LEVEL: Record<Level, Help['clue']> = { easy: 'shown', medium: 'on-request', hard: 'withheld' };

export function isOver(game: Game): boolean {
  return stateOf(game.round).outcome !== 'playing';
}

export function isWon(game: Game): boolean {
  return stateOf(game.round).outcome === 'won';
}

/** Whether a game has been begun and not finished. */
export function underWay(game: Game | undefined): boolean {
  return game !== undefined && game.round.moves.length > 0 && !isOver(game);
}

/** The clue, if the player may see it now. */
export function shownClue({ clue, round }: Game, help: Help): string | undefined {
  return help.clue === 'shown' || stateOf(round).clueBought ? clue : undefined;
}

/** What the player may ask for now. */
export function offersOf(game: Game, help: Help): { hint: boolean; clue: boolean } {
  return {
    hint: Boolean(help.hints),
    clue: help.clue === 'on-request' && Boolean(game.clue) && !shownClue(game, help),
  };
}

/** Whether a move may be made at all. This is the one place where help that is not on offer is refused. */
export function isAllowed(game: Game, move: PlayerMove, help: Help): boolean {
  if (move.type === 'solve' || move.type === 'give-up') return !help.lettersOnly;
  return (move.type !== 'hint' && move.type !== 'clue') || offersOf(game, help)[move.type];
}

/** The game with its round as a move has left it. */
export function stepTo<G extends Game>(game: G, { round, events }: { round: Round; events: RoundEvent[] }): Step<G> {
  return { game: round === game.round ? game : { ...game, round }, events };
}

export function playGame<G extends Game>(game: G, move: PlayerMove): Step<G> {
  return stepTo(game, play(game.round, move));
}
