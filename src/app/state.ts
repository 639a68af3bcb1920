import type { Messages } from '../content/messages/en';
import type { Pack } from '../content/words';
import { type GameEvent, isOver } from '../core/game';
import type { PlayerMove } from '../core/round';
import type { Edition } from '../editions/edition';
import type { AnyGame, Clock, Start } from './contract';
import { type Modes, mainStart, modeOf, screenIn } from './loader';
import type { OwnList } from './own-list';
import type { Player } from './players';
import type { Settings, SettingsChange } from './settings';
import type { Records } from './storage/envelope';
import type { Saved } from './storage/saved';

/** A mode's own screen has a name of its own. */
export type Screen = 'menu' | 'play' | 'over' | (string & {});

/** Something that went wrong, which the player is told. */
export interface Fault {
  type: keyof Messages['faults'];
  detail?: string | undefined;
}

export interface ModeDialog {
  mode: string;
  /** Whatever the mode wants its dialog to show, such as what came in a link. */
  about?: unknown;
}

/** Who plays on the device. */
export interface Company {
  /** The one in this tab. */
  player: Player;
  /** The removed are among them. */
  players: Player[];
  epoch: string;
}

/** A mode is among its `features` only once that mode's saved games have been checked. */
export interface AppState extends Saved, Modes, Company {
  /** The stored settings with every gap filled, and with English for a language that could not be loaded. */
  settings: Settings;
  messages: Messages;
  edition: Edition;
  pack: Pack;
  /** The letters of a whole-word guess that is being typed. */
  draft: string[] | undefined;
  /** The uptime at which the game's clock was last read. Absent while that clock stands still. */
  clockReadAt: number | undefined;
  fault: Fault | undefined;
  dialog?: ModeDialog | undefined;
  /** A link that waits to be told whose turn it is. */
  link?: string | undefined;
  /** Counts the times that the storage was read again. Whatever shows lists or results reloads them with it. */
  reads: number;
}

export type Action =
  /** Continues the mode's game, or starts one. */
  | { type: 'open'; start: Start }
  /** Shows the game in a slot as it stands, or the screen that the slot names. */
  | { type: 'return'; slot: string }
  | { type: 'next' }
  | { type: 'menu' }
  /** Ends the game on screen for good, and empties its slot. */
  | { type: 'end' }
  /** A guess, or the next letter of the draft. */
  | { type: 'letter'; key: string }
  | { type: 'move'; move: PlayerMove }
  | { type: 'own-move'; move: object }
  | { type: 'draft'; edit: 'start' | 'erase' | 'submit' | 'cancel'; letters?: string[] }
  | { type: 'clock'; command: 'tick' | 'pause' | 'resume' }
  /** Charges the running clock with the time until `uptime`. It goes before every other action. */
  | { type: 'elapse'; uptime: number }
  /** Adds a list that came in a link, and any records that go with it, unless it is here already. */
  | { type: 'receive'; list: OwnList; records?: Records }
  /** Opens a mode's dialog over the menu, or closes it. */
  | { type: 'dialog'; dialog: ModeDialog | undefined }
  /** Hands the tab to a player, at her menu. */
  | { type: 'player'; id: string }
  /** Lets each mode that has put work off do it. */
  | { type: 'tidy' }
  /** Asks whom a link is for, or stops asking. */
  | { type: 'link'; link: string | undefined }
  | { type: 'settings'; change: SettingsChange }
  /** Another tab may have stored something, or the day may have changed. */
  | { type: 'refresh' }
  | { type: 'fault'; fault: Fault | undefined };

export type AppEvent =
  | GameEvent
  | { type: 'drafted' }
  | { type: 'unfinished' }
  | { type: 'paused' }
  | { type: 'player' }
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

export function slotFor(state: AppState, start: Start): string {
  return modeOf(state, start).slot(start, state.settings.language);
}

/** The game that a start would continue or follow. By default, the start is that of the menu's main button. */
export function heldFor(state: AppState, start = mainStart(state, state.player)): AnyGame | undefined {
  return start && state.features[start.mode] && state.games[slotFor(state, start)];
}

export function nextStart(modes: Modes, game: AnyGame): Start {
  return { ...modeOf(modes, game).next(game), mode: game.mode };
}

/** The name of the mode whose game or screen is in a slot. */
export function modeIn(state: Saved, activeSlot = state.activeSlot): string | undefined {
  return (gameOf({ ...state, activeSlot }) ?? screenIn(activeSlot))?.mode;
}

/** Whether a slot's game or screen is there, and its mode is loaded. */
export function canShow(state: AppState, activeSlot: string): boolean {
  const mode = state.features[modeIn(state, activeSlot) ?? '']?.mode;
  return Boolean(mode && (gameOf({ ...state, activeSlot }) || mode.screen));
}

export function screenOf(state: Saved): Screen {
  const game = gameOf(state);
  if (!game) return screenIn(state.activeSlot)?.screen ?? 'menu';
  return game.interlude ?? (isOver(game) ? 'over' : 'play');
}

/** The slot of the mode's own screen that lies between the game on screen and the menu, if there is one. */
export function slotBehind(state: AppState): string | undefined {
  const game = gameOf(state);
  return game && modeOf(state, game).backTo?.(game);
}

export function wayBack(state: AppState): Action {
  const slot = slotBehind(state);
  return slot ? { type: 'return', slot } : { type: 'menu' };
}

export function clockOf(modes: Modes, game: AnyGame | undefined): Clock | undefined {
  return game && modeOf(modes, game).clock?.read(game);
}

/** Whether a game is being played against a clock. */
export function isTimed(modes: Modes, game: AnyGame | undefined): boolean {
  return game !== undefined && clockOf(modes, game) !== undefined && !isOver(game);
}

export function isPaused(state: AppState): boolean {
  return isTimed(state, gameOf(state)) && state.clockReadAt === undefined;
}
