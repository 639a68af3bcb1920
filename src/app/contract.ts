// All that the shell knows of a mode. It offers places, and a mode fills those that it needs.
import type { GenericSchema } from 'valibot';
import type { Language } from '../content/languages';
import type { Locale } from '../content/messages';
import type { Messages } from '../content/messages/en';
import type { Pack } from '../content/words';
import type { Level } from '../core/deck';
import { type Game, type GameEvent, type Help, isOver, playGame, type Step } from '../core/game';
import type { HighScore } from '../core/high-scores';
import type { Random } from '../core/random';
import type { PlayerMove } from '../core/round';
import type { RuleSet, Rules } from '../core/rules';
import type { View } from '../core/view';
import type { Edition } from '../editions/edition';
import type { Backdrop } from '../pictures/backdrop';
import type { PictureName } from '../pictures/parts';
import type { Picture } from '../pictures/picture';
import type { OwnList } from './own-list';
import type { Player } from './players';
import type { Records } from './storage/envelope';
import type { Kind } from './storage/schemas';

/** The settings that a deal may depend on. */
export interface Choices {
  /** The language of the interface. */
  locale: Locale;
  /** The language of the words. */
  language: Language;
  strict: boolean;
  category: string;
  /** Only words that have a picture are dealt, and it is shown with the clue. */
  pictured: boolean;
  level: Level;
  ruleSet: RuleSet;
  keyboard: 'native' | 'alphabetical';
  smallLetters: boolean;
  /** The rule set's, with any house rules. */
  rules: Rules;
}

/** A game as the shell sees it. It may bring its own picture, and name the own list that it plays. */
export type AnyGame = Game & {
  mode: string;
  picture?: PictureName;
  list?: string;
  /** Where its list must stay unseen until its try has ended: how many words come after this one. */
  wordsToCome?: number;
  /** Names a screen of the mode's own, which has taken the place of the finished round. */
  interlude?: string;
};

/** Names a mode, with whatever that mode must be told in order to begin or continue. */
export type Start<S = Record<string, unknown>> = { mode: string } & S;

/** What a mode may read of the save. */
export interface Kept {
  settings: Choices;
  /** The settings as they are stored, where a mode may keep one of its own. */
  storedSettings: Record<string, unknown> | undefined;
  /** By slot. */
  games: Record<string, AnyGame>;
  /** What modes remember beyond one game, by `<group>/<key>`. */
  progress: Record<string, unknown>;
}

/** All that a mode may ask of the world. */
export interface Context extends Kept {
  /** The shipped words in the language of the settings. */
  pack: Pack;
  /** The words that have been dealt, by deck. */
  seen: Record<string, string[]>;
  /** The words that have been won, by language. */
  found: Record<string, string[]>;
  player: Player;
  edition: Edition;
  /** Changes when a list does, or a back-up is merged. */
  epoch: string;
  /** Whether the player is learning a language, rather than playing in her own. */
  learns(language: string): boolean;
  loadList(id: string): Promise<OwnList>;
  /** Some of the player's records under `own/` or `index/`. It throws rather than give a part. */
  read(prefix: string, limit?: number): Promise<Records>;
  random: Random;
  newId(): string;
  date(): Date;
}

/** The part of a mode that is in the first script: enough to show its button and to fetch the rest. */
export interface Card<T = object> {
  /** What its games are saved under. */
  name: string;
  /** Its button and its top tens come after those of cards with a lower number. */
  order: number;
  load(): Promise<Feature>;
  /** The messages that the card needs. Their translations are in the folder's `messages`. */
  english?: T;
  menu?: MenuButton<T>;
  /** The mode in whose dialog its `Starters` stand, in place of a button on the menu. */
  within?: string;
  /** Whether one of its games is waiting, which puts a dot on the button. By default, if the round is under way. */
  waits?(game: AnyGame): boolean;
  /** The menu's main button starts it, and tells it this. */
  main?: object;
  /** It plays the game's own words and no others, so an edition without those leaves it out. */
  needsPacks?: boolean;
  /** A kind of player who has this mode and nothing else. Its `Home` is his menu. */
  player?: PlayerKind<T>;
  /** The progress that a finished round adds, of whatever mode. It is asked without being loaded. */
  hears?(game: AnyGame, context: Context): Kept['progress'];
  /** Whether its mode has something to `tidy`. */
  isUntidy?(context: Context): boolean;
  /** Whether it must load at the start, because it has something to show on the menu or in other modes. */
  isWanted?(kept: Kept): boolean;
  /** Its progress changes a player's figure. */
  dresses?: boolean;
  /** The kinds of its progress, by group. Each is saved, backed up and merged as `live/<group>/<key>`. */
  progress?: Record<string, Kind>;
  /** Matches the part after `#` of the links that it opens. */
  link?: RegExp;
  /** Matches those of them that are for the device, so that it does not matter who is playing. */
  deviceLink?: RegExp;
}

interface PlayerKind<T = object> {
  label(t: Messages & T): string;
  hint(t: Messages & T): string;
  /** What he starts with. */
  settings: Partial<Choices> & { picture: PictureName };
}

export interface MenuButton<T = object> {
  /** An SVG path in a square of 24. */
  icon: `M${string}`;
  label(t: Messages & T): string;
  /** The mode's game, its dialog, or the slot of its screen. */
  opens: 'game' | 'dialog' | { slot: string };
  /** One of the menu's groups, or the `field` beside the figure, where it is only while it has a badge. */
  place: keyof Messages['menuGroups'] | 'field';
  /** Stands on its corner. Saved games have not been checked yet. */
  badge?(context: Context, t: Messages & T): Sign | undefined;
}

/** A few characters on a control, and what a screen reader says for them. */
export interface Sign {
  sign: string;
  said: string;
}

/** The part of a mode that loads when it is opened. */
export interface Feature {
  // biome-ignore lint/suspicious/noExplicitAny: a mode is only ever handed its own games, which the types cannot see
  mode: Mode<any, any, any, any>;
  /** Its `PageParts`, from `ui/parts.ts`. */
  page: object;
  /** Fetches its `SceneParts`, from `scenes/parts.ts`. They need Phaser, which play must not wait for. */
  scene?(): Promise<object>;
  english?: object;
  /** Records of its own that are not read at the start, by the start of their keys. */
  records?: Record<string, Kind | Work>;
}

/** A kind of record that is somebody's work. It is backed up, and once it is deleted no back-up revives it. */
export interface Work<T = unknown> extends Kind<T> {
  /** Names each change that has gone into a record. A copy with one that the deleted copy lacked is kept. */
  versions(data: T): string[];
  /** The edition of a list that a record cannot be read without. */
  edition?(data: T): string;
}

export interface Dealt<G> {
  game: G;
  /** The decks that the deal has changed. */
  seen?: Context['seen'];
}

/** What a mode may set on any of its screens. */
export interface Staging {
  /** Replaces the landscape of home. */
  backdrop?: Backdrop;
  /** The name of a loop in `assets/music`. */
  tune?: string;
  /** Whatever its own scene objects and page parts are drawn from. */
  own?: unknown;
}

/** What a mode adds to the view of its round. */
export interface ModeView extends Staging {
  /** Keys that cannot be guessed now. */
  barred?: string[];
  /** A key's `data-kind` and `data-sign` for the mode's style sheet, and what a screen reader says for them. */
  aboutKey?(key: string): { kind?: string; sign?: string; said: string } | undefined;
  /** What asking for the clue or solving would cost or pay now. */
  prices?: { clue?: Sign; solve?: Sign };
  /** What help would cost, where that is too much for a stray tap. The player is told, and asked. */
  asksFirst?: { clue?: string; hint?: string };
  /** When to chime after a guess, in milliseconds, each time a step higher. */
  chimes?: number[];
  /** Replaces the rows of keys that the settings give. */
  rows?: string[];
  /** Replaces the direction of the word's script. */
  rightToLeft?: boolean;
  /** The figure steps aside as it does for the sign, to make room for the mode's layer. */
  stepsAside?: boolean;
  /** The gallows is there from the start, however many lives there are. */
  sceneryStands?: boolean;
  /** The word has no blanks to count. It is typed whole, into the mode's `Typing`. */
  typed?: boolean;
  /** The word is to be read from the back of a room. */
  large?: boolean;
  /** Stands before the category and the clue. */
  title?: string;
  /** Replaces the clue for a screen reader. */
  spokenClue?: string;
  /** Replaces the word's meaning after the round. */
  meaning?: string;
  /** Replaces the picture's headline after the round. */
  headline?: string;
  /** Replaces the warning that is given before giving up. */
  stakes?: string;
  /** The running total. */
  points?: number;
  /** Hits in a row, or a multiplier. */
  combo?: number;
  /** Flies up as the round opens. */
  banner?: string;
  /** For a screen reader: what comes first when the round is shown, last in each turn, and last at its end. */
  said?: { opening?: string; turn?: string; closing?: string };
}

/** A screen of a mode's own. */
interface ScreenView extends Staging {
  /** What a screen reader is told on arriving. */
  said: string;
}

export interface Clock {
  remainingMs: number;
  fullMs: number;
}

/** `G` is a mode's game, `S` what it is told in order to start, `T` its own messages and `M` its own moves. */
export interface Mode<G extends Game, S extends object, T = object, M = never> {
  schema: GenericSchema<unknown, G>;
  /** Where its game is saved. Opening one slot never ends the game in another. */
  slot(start: S, language: string): string;
  /** The start that deals the word after this one. */
  next(game: G): S;
  /** The slot of the screen that the way back leads to from a game. By default, that is the menu. */
  backTo?(game: G): string;
  /** Whether opening the mode shows the game in its slot, rather than deal. By default, if that is not over. */
  resumes(held: G, start: S, context: Context): boolean;
  /** Whether a game on screen must give way to the next, unasked. */
  expired?(game: G, context: Context): boolean;
  deal(start: S, previous: G | undefined, context: Context): Promise<Dealt<G>>;
  /** What the next deal would throw away under the present settings. */
  warning?(held: G, context: Context, t: Messages & T): string | undefined;
  /** By default the clue is shown, and there are no hints. */
  help(game: G): Help;
  /** A move of the round. By default, just that. */
  step(game: G, move: PlayerMove, context: Context): Step<G> | Promise<Step<G>>;
  /** A move of its own. It may come after the round's end. */
  act?(game: G, move: M): Step<G>;
  view(game: G, round: View, t: Messages & T, locale: Locale): ModeView;
  /** What a screen reader is told of an event for which the shell has no words. */
  announce?(game: G, event: GameEvent, t: Messages & T): string | undefined;
  /** The id of the streak, run or try that a game carries on. Once its slot has another, no back-up revives it. */
  series?(game: G): string;
  /** Which game stays when a back-up has one for the same slot. By default, the device's. */
  merge(ours: G, theirs: G): G;
  /** Whether its rounds count in the statistics. By default they do. */
  counted: boolean;
  /** Several people play it, so a round says nothing of what the player knows. */
  together?: boolean;
  /** Work that can wait until the menu or one of its own games is on screen. It gives all the progress, and records. */
  tidy?(context: Context): Promise<{ progress: Kept['progress']; records: Records }>;
  ranking?: {
    /** The names of its top tens. */
    tables(t: Messages & T): Record<string, string>;
    /** The row of the run or streak that a game is part of, if that is ranked. */
    row(game: G): (Pick<HighScore, 'table' | 'points' | 'words'> & { id: string }) | undefined;
  };
  /** A line about its progress, for Scores. */
  standing?(kept: Kept, t: Messages & T): string | undefined;
  /** The progress that the end of a round changes. */
  finish?(game: G, context: Context): Kept['progress'];
  /** Its screen between games, which has the slot `<screen>/<mode>` or `<screen>/<mode>/<page>`. */
  screen?(kept: Kept, page: number | undefined, t: Messages & T): ScreenView;
  /** The screen that a game names as its `interlude`. */
  interlude?(game: G, kept: Kept, t: Messages & T): ScreenView;
  /** Changes the figure on any screen. `onScreen` is true on the mode's own, with its game if one is shown. */
  dress?(picture: Picture, kept: Kept, onScreen: boolean, game: G | undefined): Picture;
  clock?: {
    /** Nothing where this game is not timed. */
    read(game: G): Clock | undefined;
    elapse(game: G, ms: number): Step<G>;
    /** How long a won word stays before the next comes by itself. */
    restMs: number;
  };
  /** The game once its own list has been edited, or nothing if another word must be dealt. */
  listEdited?(game: G, list: OwnList): G | undefined;
  /** The words that a player could have taken this one to be among, for the coach. */
  candidates?(game: G, context: Context, t: Messages & T): Promise<Candidates | undefined>;
}

export type AnyMode = Mode<AnyGame, Start, object, object>;

export interface Candidates {
  name: string;
  words: string[];
  /** They are still to be played, so the coach quotes none. */
  secret?: boolean;
  /** Where the word was not fixed: the coach's line for a miss, and the title of its column of chances. */
  dodging?: { line(key: string, percent: number): string; column: string };
}

type Defaulted = 'resumes' | 'help' | 'step' | 'view' | 'merge' | 'counted';

/** Fills in the defaults, so that a plain mode needs only `schema`, `slot`, `next` and `deal`. */
export function defineMode<G extends Game, S extends object, T = object, M = never>(
  own: Omit<Mode<G, S, T, M>, Defaulted> & Partial<Pick<Mode<G, S, T, M>, Defaulted>>,
): Mode<G, S, T, M> {
  return {
    resumes: (held) => !isOver(held),
    help: () => ({ clue: 'shown' }),
    step: playGame,
    view: () => ({}),
    merge: (ours) => ours,
    counted: true,
    ...own,
  };
}
