import type { Messages } from '../content/messages/en';
import type { Pack } from '../content/words';
import type { Move, RoundEvent } from '../core/round';
import type { StreakGame } from '../core/streak';
import { viewOf } from '../core/view';
import type { Settings } from './settings';

export type AnyGame = StreakGame;
export type ModeName = AnyGame['mode'];
export type GameOf<M extends ModeName> = Extract<AnyGame, { mode: M }>;

export type Screen = 'menu' | 'play' | 'over';
export type Fault = keyof Messages['faults'];

/** What outlives the page. Each field is saved under its own key when it changes. */
export interface Kept {
  settings: Settings;
  /** The mode on screen, or `menu`. */
  place: ModeName | 'menu';
  /** Each mode keeps its own game, so that opening one never ends another. */
  games: { [M in ModeName]?: GameOf<M> };
  /** For each pack, the words that have been dealt. */
  seen: Record<string, string[]>;
}

export interface State extends Kept {
  messages: Messages;
  pack: Pack;
  /** The letters of a whole-word guess that is being typed. */
  draft: string[] | undefined;
  fault: Fault | undefined;
}

export type Action =
  /** Continues the mode's game, or starts one. */
  | { type: 'open'; mode: ModeName }
  | { type: 'next' }
  | { type: 'menu' }
  /** A guess, or the next letter of the draft. */
  | { type: 'letter'; key: string }
  | { type: 'move'; move: Move }
  | { type: 'draft'; edit: 'start' | 'erase' | 'submit' | 'cancel' }
  | { type: 'settings'; change: Partial<Settings> }
  | { type: 'fault'; fault: Fault | undefined };

export type GameEvent = RoundEvent | { type: 'opened' } | { type: 'drafted' } | { type: 'unfinished' };

/** What an action does to the state, and what there is to tell about it. */
export interface Change {
  set?: Partial<State>;
  events?: GameEvent[];
}

export function gameOf({ place, games }: Kept): AnyGame | undefined {
  return place === 'menu' ? undefined : games[place];
}

export function isOver(game: AnyGame): boolean {
  return viewOf(game.round).outcome !== 'playing';
}

export function screenOf(state: Kept): Screen {
  const game = gameOf(state);
  if (!game) return 'menu';
  return isOver(game) ? 'over' : 'play';
}

/** Whether a game has been begun and not finished. */
export function underWay(game: AnyGame | undefined): boolean {
  return game !== undefined && game.round.moves.length > 0 && !isOver(game);
}
