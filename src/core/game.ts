import type { Level } from './deck';
import { type Move, play, type Round, type RoundEvent, stateOf } from './round';

/** What every mode has: a round, and what may be told about its word. */
export interface Game {
  /** Names this round for ever, so that its result can be counted only once. */
  id: string;
  round: Round;
  category?: string;
  clue?: string;
  /** Told once the round is over. */
  meaning?: string;
  /** The word with its article or note, such as `die Gabel, -n`. Also told then. */
  written?: string;
  /** Names the word's picture, which is also shown then. */
  emoji?: string;
  /** The shipped words that its round is made of, where those are several. */
  parts?: string[];
  /** Its word is the last of its list that had not been dealt. */
  last?: boolean;
  /** How hard its word is. A mode without levels may still save one: see `schemas.game`. */
  level?: Level;
}

/** What can happen in a game beyond the moves of its round. The shell shows, says and sounds each of these. */
export type GameEvent =
  | RoundEvent
  /** A game has come on screen, or must be shown afresh. */
  | { type: 'opened' }
  /** Wrong keys were ruled out at no cost. */
  | { type: 'swept'; keys: string[] }
  /** A life has come back. */
  | { type: 'healed' }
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
  /** Help costs points. Only then are there hints, since a free one would win every word. */
  charged: boolean;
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
  return { hint: help.charged, clue: help.clue === 'on-request' && Boolean(game.clue) && !shownClue(game, help) };
}

/** A move in the game's round. Asking for help that is not on offer does nothing. */
export function playGame<G extends Game>(game: G, move: Move, help: Help): Step<G> {
  if ((move.type === 'hint' || move.type === 'clue') && !offersOf(game, help)[move.type]) return { game, events: [] };
  const { round, events } = play(game.round, move);
  return { game: round === game.round ? game : { ...game, round }, events };
}
