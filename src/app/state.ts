import type { Messages } from '../content/messages/en';
import type { Pack } from '../content/words';
import type { ArcadeEvent, ArcadeMove } from '../core/arcade';
import { isOver } from '../core/game';
import type { HighScores } from '../core/high-scores';
import type { AnyGame, Start } from './games';
import type { Settings } from './settings';
import type { Writes } from './storage/saves';

export type Screen = 'menu' | 'play' | 'over';
export type Fault = keyof Messages['faults'];

/** What outlives the page and is read at the start. */
export interface Saved {
  settings: Settings;
  /** The slot of the game on screen, or `menu`. */
  place: string;
  /** By slot. Each mode, daily language and list has its own, so that opening one game never ends another. */
  games: Record<string, AnyGame>;
  /** The words that have been dealt, by language or list. */
  seen: Record<string, string[]>;
  /** The words that were lost and not won since, by language. */
  missed: Record<string, string[]>;
  /** The days on which the daily word was won, by language. */
  days: Record<string, number[]>;
  scores: HighScores;
}

export interface AppState extends Saved {
  messages: Messages;
  pack: Pack;
  /** The letters of a whole-word guess that is being typed. */
  draft: string[] | undefined;
  /** When Arcade's clock was last read. Absent while it stands still. */
  clockReadAt: number | undefined;
  fault: Fault | undefined;
}

export type Action =
  /** Continues the mode's game, or starts one. */
  | { type: 'open'; start: Start }
  /** Shows the game in a slot as it stands. */
  | { type: 'return'; slot: string }
  | { type: 'next' }
  | { type: 'menu' }
  /** A guess, or the next letter of the draft. */
  | { type: 'letter'; key: string }
  | { type: 'move'; move: ArcadeMove }
  | { type: 'draft'; edit: 'start' | 'erase' | 'submit' | 'cancel' }
  | { type: 'clock'; command: 'tick' | 'pause' | 'resume' }
  | { type: 'undo' }
  | { type: 'sign'; id: string; initials: string }
  | { type: 'settings'; change: Partial<Settings> }
  /** Replaces the game in a slot, or with no game empties it. */
  | { type: 'put'; slot: string; game?: AnyGame }
  /** The player has come back to this tab. */
  | { type: 'refresh' }
  /** Reads the storage again, after a reset or a restore. */
  | { type: 'reload' }
  | { type: 'fault'; fault: Fault | undefined };

export type GameEvent =
  ArcadeEvent | { type: 'opened' } | { type: 'drafted' } | { type: 'unfinished' } | { type: 'paused' };

/** What an action does to the state, what else it stores, and what there is to tell about it. */
export interface Change {
  set?: Partial<AppState>;
  records?: Writes;
  events?: GameEvent[];
}

export function gameOf({ place, games }: Saved): AnyGame | undefined {
  return Object.hasOwn(games, place) ? games[place] : undefined;
}

export function screenOf(state: Saved): Screen {
  const game = gameOf(state);
  if (!game) return 'menu';
  return isOver(game) ? 'over' : 'play';
}

export function isTimed(game: AnyGame | undefined): boolean {
  return game?.mode === 'arcade' && !game.relaxed && !isOver(game);
}

export function isPaused(state: AppState): boolean {
  return isTimed(gameOf(state)) && state.clockReadAt === undefined;
}
