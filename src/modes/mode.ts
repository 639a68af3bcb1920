import type { GenericSchema } from 'valibot';
import type { Language } from '../content/languages';
import type { Locale } from '../content/messages';
import type { Messages } from '../content/messages/en';
import type { Pack } from '../content/words';
import type { Level } from '../core/deck';
import { type Game, type Help, isOver, playGame, type Step } from '../core/game';
import type { HighScore } from '../core/high-scores';
import type { Random } from '../core/random';
import type { Move } from '../core/round';
import type { RuleSet, Rules } from '../core/rules';
import type { Circumstances } from '../core/solver/coach';
import type { View } from '../core/view';
import type { HatName } from '../pictures/hats';
import type { LandName } from '../pictures/lands';
import type { OwnList } from './shared/own-list';

/** The settings that a deal may depend on. */
export interface Choices {
  /** The language of the interface. */
  locale: Locale;
  /** The language of the words. */
  language: Language;
  strict: boolean;
  category: string;
  /** A young child is playing. This stands in for the category, the level and the rules. */
  firstWords: boolean;
  /** The child's language, where that is not the other one. */
  firstLanguage?: Language;
  level: Level;
  ruleSet: RuleSet;
  keyboard: 'native' | 'alphabetical';
  /** The rule set's, with any house rules. */
  rules: Rules;
}

/** All that a mode may ask of the world. */
export interface Context {
  settings: Choices;
  /** The shipped words in the language of the settings. */
  pack: Pack;
  /** The words that have been dealt, by deck. */
  seen: Record<string, string[]>;
  /** The words that were lost and not won since, by language. */
  missed: Record<string, string[]>;
  loadList(id: string): Promise<OwnList>;
  random: Random;
  newId(): string;
  date(): Date;
}

export interface Dealt<G> {
  game: G;
  /** The decks that the deal has changed. */
  seen?: Context['seen'];
}

/** Sides that guess in turn. */
export interface Board {
  sides: { name: string; points: number }[];
  turn: number;
}

/** The crow, with or without the stolen hat. */
export type Rival = 'thief' | 'crow';

/** What a mode adds to the view of its round. */
export interface ModeView {
  /** Keys to mark beyond those that were guessed. */
  marks?: View['marks'];
  /** Keys that cannot be guessed now. */
  barred?: string[];
  /** A key that shines. */
  golden?: string;
  /** A rule of its own, in a line that stands above the clue. */
  rule?: string;
  /** Replaces the clue for a screen reader. */
  spokenClue?: string;
  /** How much of the word's picture is covered, from 0 to 1. */
  covered?: number;
  /** The word runs against the direction of its script. */
  backwards?: boolean;
  /** Where the round is played. It has that land's music. */
  land?: LandName;
  /** Stands in the scene, facing the figure. */
  rival?: Rival;
  /** The figure is without his own hat, and wears one only if he has won it. */
  robbed?: boolean;
  /** How far the player has got. It has a line of its own above the clue. */
  progress?: string;
  /** Stands before the category and the clue. */
  title?: string;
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
  board?: Board;
  /** Ends each announcement during the round. */
  prompt?: string;
  /** Ends the announcement of the round's end. */
  closing?: string;
  /** The stars that the game would get if it were won now, of three. They are shown with its progress. */
  stars?: number;
  /** The word is to be read from the back of a room. */
  large?: boolean;
}

/** One page of a mode's map. */
export interface MapView {
  page: number;
  land: LandName;
  /** In the order of the road. A page without any is the end of the story. */
  stops: { number: number; stars: number; open: boolean; rival: Rival | undefined }[];
  /** The place among them at which the hero stands, if he is on this page. */
  hero: number | undefined;
  /** The place of the stop that was cleared last, or -1 if that ended the page before. */
  cleared: number | undefined;
}

/**
 * All that the shell knows of a mode. `G` is its game, `S` what it is told in order to start, `M` its own moves and
 * `P` what it remembers beyond one game.
 */
export interface Mode<G extends Game, S extends object, M = never, P = never> {
  schema: GenericSchema<unknown, G>;
  /** Where its game is saved. Opening one slot never ends the game in another. */
  slot(start: S, language: string): string;
  /** The start that deals the word after this one. */
  next(game: G): S;
  /** Whether opening the mode shows the game in its slot, rather than deal. By default, if that is not over. */
  resumes(held: G, start: S, context: Context): boolean;
  /** Whether a game on screen must give way to the next, unasked. By default, never. */
  expired(game: G, context: Context): boolean;
  deal(start: S, previous: G | undefined, context: Context): Promise<Dealt<G>>;
  /** What the next deal would throw away under the present settings. */
  warning?(held: G, context: Context, t: Messages): string | undefined;
  /** By default the clue is shown, and there are no hints. */
  help(game: G): Help;
  /** A move of the round. By default, just that. */
  step(game: G, move: Move, context: Context): Step<G> | Promise<Step<G>>;
  /** A move of its own. It may come after the round's end. */
  act?(game: G, move: M): Step<G>;
  view(game: G, round: View, t: Messages, locale: Locale): ModeView;
  /** Which game stays when a back-up has one for the same slot. By default, the device's. */
  merge(ours: G, theirs: G): G;
  /** Whether its rounds count in the statistics and for Practise. By default they do. */
  counted: boolean;
  ranking?: {
    /** The names of its top tens. */
    tables(t: Messages): Record<string, string>;
    /** The row of the run or streak that a game is part of, if that is ranked. */
    row(game: G): (Pick<HighScore, 'table' | 'points' | 'words'> & { id: string }) | undefined;
  };
  /** Saved, backed up and merged as `live/<group>/<key>`. */
  progress?: {
    group: string;
    key(game: G): string;
    schema: GenericSchema<unknown, P>;
    /** The progress once a round has ended. */
    finish(game: G, held: P | undefined, context: Context): P | undefined;
    merge(ours: P, theirs: P): P;
  };
  /** A screen of its own between games, from its progress by key. With no `page`, the one that the player has got to. */
  map?(progress: Record<string, P>, held: G | undefined, page: number | undefined): MapView;
  /** The hats that its progress has won, the latest last. */
  hats?(progress: Record<string, P>): HatName[];
  clock?: {
    /** In milliseconds. Nothing where this game is not timed. */
    read(game: G): { left: number; full: number } | undefined;
    elapse(game: G, ms: number): Step<G>;
    /** How long a won word stays before the next comes by itself. */
    restMs: number;
  };
  /** For a mode that plays own lists. Deleting a list takes its games along. */
  list?: {
    id(game: G): string | undefined;
    /** The game once its list has been edited, or nothing if another word must be dealt. */
    edited(game: G, list: OwnList): Promise<G | undefined>;
  };
  /** The words that a player could have taken this one to be among, for the coach. */
  candidates?(game: G, context: Context, t: Messages): Promise<Candidates | undefined>;
}

export interface Candidates extends Circumstances {
  name: string;
  words: string[];
  /** They are still to be played, so the coach quotes none. */
  secret?: boolean;
}

type Defaulted = 'resumes' | 'expired' | 'help' | 'step' | 'view' | 'merge' | 'counted';

/** Fills in the defaults, so that a plain mode needs only `schema`, `slot`, `next` and `deal`. */
export function defineMode<G extends Game, S extends object, M = never, P = never>(
  own: Omit<Mode<G, S, M, P>, Defaulted> & Partial<Pick<Mode<G, S, M, P>, Defaulted>>,
): Mode<G, S, M, P> {
  const mode: Mode<G, S, M, P> = {
    resumes: (held) => !isOver(held),
    expired: () => false,
    help: () => ({ clue: 'shown', charged: false }),
    step: (game, move) => playGame(game, move, mode.help(game)),
    view: () => ({}),
    merge: (ours) => ours,
    counted: true,
    ...own,
  };
  return mode;
}
