import type { Messages } from '../content/messages/en';
import type { Pack } from '../content/words';
import { type GameEvent, isOver } from '../core/game';
import type { Move } from '../core/round';
import { type AnyGame, mainStart, modeOf, type OwnMove, type Start } from '../modes';
import { mapIn } from '../modes/maps';
import type { OwnList } from '../modes/shared/own-list';
import type { Settings, SettingsChange } from './settings';
import type { Saved } from './storage/saved';
import type { Records } from './storage/saves';

export type Screen = 'menu' | 'map' | 'play' | 'over';

/** Something that went wrong, which the player is told. */
export interface Fault {
  type: keyof Messages['faults'];
  detail?: string | undefined;
}

/** What became of the result links in a text. */
export interface Receipt {
  added: number;
  known: number;
  cut: number;
  newer: number;
  /** Of the lists that they are for. */
  editions: string[];
}

export interface AppState extends Saved {
  /** The stored settings with every gap filled, and with English for a language that could not be loaded. */
  settings: Settings;
  messages: Messages;
  pack: Pack;
  /** The letters of a whole-word guess that is being typed. */
  draft: string[] | undefined;
  /** The uptime at which the game's clock was last read. Absent while that clock stands still. */
  clockReadAt: number | undefined;
  fault: Fault | undefined;
  /** A result link has been opened, so the menu shows the class's results. */
  receipt?: Receipt | undefined;
  /** Counts the times that the storage was read again. Whatever shows lists or results reloads them with it. */
  reads: number;
}

export type Action =
  /** Continues the mode's game, or starts one. */
  | { type: 'open'; start: Start }
  /** Shows the game in a slot as it stands, or the map that the slot names. */
  | { type: 'return'; slot: string }
  | { type: 'next' }
  | { type: 'menu' }
  /** Ends the game on screen for good, and empties its slot. */
  | { type: 'end' }
  /** A guess, or the next letter of the draft. */
  | { type: 'letter'; key: string }
  | { type: 'move'; move: Move }
  | { type: 'own-move'; move: OwnMove }
  | { type: 'draft'; edit: 'start' | 'erase' | 'submit' | 'cancel'; letters?: string[] }
  | { type: 'clock'; command: 'tick' | 'pause' | 'resume' }
  /** Charges the running clock with the time until `uptime`. It goes before every other action. */
  | { type: 'elapse'; uptime: number }
  /** Adds a list that came in a link, unless it is here already. */
  | { type: 'receive'; list: OwnList }
  | { type: 'receipt'; receipt: Receipt | undefined }
  | { type: 'sign'; id: string; initials: string }
  | { type: 'settings'; change: SettingsChange }
  /** Another tab may have stored something, or the day may have changed. */
  | { type: 'refresh' }
  | { type: 'fault'; fault: Fault | undefined };

export type AppEvent =
  | GameEvent
  | { type: 'drafted' }
  | { type: 'unfinished' }
  | { type: 'paused' }
  /** The game on screen was changed by another tab, a back-up or an edit of its list. */
  | { type: 'followed' };

/** What an action does to the state, what else it stores, and what there is to tell about it. */
export interface Change {
  set?: Partial<AppState>;
  records?: Records;
  events?: AppEvent[];
}

export function gameOf({ activeSlot, games }: Saved): AnyGame | undefined {
  return Object.hasOwn(games, activeSlot) ? games[activeSlot] : undefined;
}

/** Whether no word has been dealt yet. */
export function isNew({ seen }: Saved): boolean {
  return Object.keys(seen).length === 0;
}

export function slotFor({ settings }: AppState, start: Start): string {
  return modeOf(start).slot(start, settings.language);
}

/** The game that a start would continue or follow. */
export function heldFor(state: AppState, start: Start = mainStart(state.settings)): AnyGame | undefined {
  return state.games[slotFor(state, start)];
}

export function screenOf(state: Saved): Screen {
  const game = gameOf(state);
  if (!game) return mapIn(state.activeSlot) ? 'map' : 'menu';
  return isOver(game) ? 'over' : 'play';
}

export function clockOf(game: AnyGame | undefined): { left: number; full: number } | undefined {
  return game && modeOf(game).clock?.read(game);
}

/** Whether a game is being played against a clock. */
export function isTimed(game: AnyGame | undefined): boolean {
  return game !== undefined && clockOf(game) !== undefined && !isOver(game);
}

export function isPaused(state: AppState): boolean {
  return isTimed(gameOf(state)) && state.clockReadAt === undefined;
}
