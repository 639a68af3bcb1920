import type { ArcadeMove } from '../../core/arcade';
import type { AnyGame, Start } from '../games';
import type { AppState, GameEvent } from '../state';
import type { World } from '../world';
import type { Dealt } from './deal';

export type ModeName = AnyGame['mode'];

export interface Step {
  game: AnyGame;
  events: GameEvent[];
}

/** Connects a mode's rules to words, clock and chance. */
export interface Mode<M extends ModeName, G = Extract<AnyGame, { mode: M }>, S = Extract<Start, { mode: M }>> {
  /** Whether opening the mode shows the game in its slot; by default, if that is not over. */
  resumes?(held: G, start: S, state: AppState, world: World): boolean;
  deal(start: S, previous: G | undefined, state: AppState, world: World): Promise<Dealt>;
  /** By default, a plain move in the round. */
  step?(game: G, move: ArcadeMove, world: World): Promise<Step>;
}
