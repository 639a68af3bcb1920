import { splitClue } from '../../content/emoji';
import { type Alphabet, alphabeticalRows, capital, keyOf } from '../../core/alphabet';
import { offersOf, shownClue } from '../../core/game';
import { type Tile, type View, viewOf } from '../../core/view';
import { type AnyGame, modeOf } from '../../modes';
import { hatsWon, mapOf } from '../../modes/maps';
import type { MapView, ModeView, Rival } from '../../modes/mode';
import { PICTURES, type PictureName } from '../../pictures';
import type { Headwear } from '../../pictures/hats';
import type { LandName } from '../../pictures/lands';
import { type Stages, stagesOf } from '../../pictures/stages';
import { lookOf } from '../settings';
import { type AppState, clockOf, gameOf, isPaused, type Screen, screenOf } from '../state';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The room that the page leaves for the canvas, in CSS pixels. */
export interface Boxes {
  page: Box;
  hud: Box;
  picture: Box;
  word: Box;
  /** The page's rem, as far as the screen has room for it. */
  rem: number;
}

export interface FrameTile {
  /** `draft` is a letter typed into a blank, and `cursor` the blank that is next. */
  kind: Tile['kind'] | 'draft' | 'cursor';
  text: string;
}

export interface RoundFrame extends Omit<ModeView, 'marks'> {
  id: string;
  view: View;
  /** The clue, if it may be seen now. */
  clue: string | undefined;
  /** The same for a screen reader, which would give a word away by naming its picture. */
  spokenClue: string | undefined;
  /** The picture of the word or of its clue, and whether it stands in the scene now. A rival takes its place. */
  sign: { emoji: string; shown: boolean; covered?: number; rival?: Rival } | undefined;
  /** The help that may be asked for, and whether it costs points. */
  offers: { hint: boolean; clue: boolean; charged: boolean };
  /** In milliseconds. */
  clock: { left: number; full: number; running: boolean } | undefined;
  language: string;
  rightToLeft: boolean;
  paused: boolean;
  /** The word is to be read from the back of a room. */
  large: boolean;
  /** How numbers are written. */
  locale: string;
  /** The key last guessed, from -1 at the left of the keyboard to 1 at the right. */
  glance: number;
}

/** All that is to be seen at one moment. The canvas and the page's text are both drawn from it. */
export interface Frame {
  screen: Screen;
  picture: PictureName;
  hat: Headwear;
  /** Absent for the landscape of home. */
  land?: LandName;
  map?: MapView;
  /** The word, or on the menu the title. A pause takes it away. */
  tiles: FrameTile[];
  round: RoundFrame | undefined;
}

const TITLE: FrameTile[] = [...'HANGMAN'].map((text) => ({ kind: 'open', text }));

/** The page, the scenes, the sounds and the music each ask for the frame of the same state. */
const frames = new WeakMap<AppState, Frame>();

export function frameOf(state: AppState): Frame {
  const frame = frames.get(state) ?? newFrame(state);
  frames.set(state, frame);
  return frame;
}

function newFrame(state: AppState): Frame {
  const game = gameOf(state);
  const { picture, smallLetters } = lookOf(state.settings);
  const map = mapOf(state.activeSlot, state);
  if (map) return { screen: 'map', picture, hat: hatOf(state, true), land: map.land, map, tiles: [], round: undefined };
  if (!game) return { screen: 'menu', picture, hat: hatOf(state), tiles: TITLE, round: undefined };
  const round = roundFrameOf(state, game);
  const tiles = round.paused
    ? []
    : tilesOf(round.view, state.draft, (text) => (smallLetters ? text : capital(round.language, text)));
  return {
    screen: screenOf(state),
    picture: game.picture ?? picture,
    hat: hatOf(state, round.robbed),
    land: round.land,
    tiles,
    round,
  };
}

/** The hat that the figure wears. One who has been `robbed` has only those that he has won. */
export function hatOf(state: AppState, robbed = false): Headwear {
  const won = hatsWon(state);
  const { hat } = state.settings;
  const chosen = hat === 'own' ? undefined : (won.find((name) => name === hat) ?? won.at(-1));
  return chosen ?? (robbed ? 'none' : 'own');
}

export function roundFrameOf(state: AppState, game: AnyGame): RoundFrame {
  const [mode, view, clock] = [modeOf(game), viewOf(game.round), clockOf(game)];
  const { locale } = state.settings;
  const { marks, ...own } = mode.view(game, view, state.messages, locale);
  const help = mode.help(game);
  const { language, rightToLeft = false } = game.round.alphabet;
  const clue = shownClue(game, help);
  const { emoji: clueEmoji, text } = splitClue(game.clue ?? '');
  const emoji = game.emoji ?? clueEmoji;
  const paused = isPaused(state);
  const shown = view.outcome !== 'playing' || Boolean(clue && clueEmoji && !paused);
  return {
    meaning: game.meaning,
    ...own,
    id: game.id,
    view: { ...view, marks: { ...view.marks, ...marks } },
    clue,
    spokenClue: own.spokenClue ?? (clue && game.emoji && text ? text : clue),
    sign: emoji
      ? { emoji, covered: own.covered, shown }
      : own.rival && { emoji: '', rival: own.rival, shown: view.outcome !== 'won' },
    offers: { ...offersOf(game, help), charged: help.charged },
    clock: clock && { ...clock, running: state.clockReadAt !== undefined },
    language,
    rightToLeft: rightToLeft !== Boolean(own.backwards),
    paused,
    large: own.large ?? false,
    locale,
    glance: glanceOf(state, game),
  };
}

/** How the picture is shared among the lives. On a journey the crow is in it from the start. */
export function stagesIn({ picture, land, round }: Frame): Stages {
  return stagesOf(PICTURES[picture], round?.view.allowance ?? 1, land !== undefined);
}

export function keyRows({ settings }: AppState, alphabet: Alphabet): string[] {
  return lookOf(settings).keyboard === 'native' ? alphabet.rows : alphabeticalRows(alphabet);
}

function tilesOf({ tiles }: View, draft: string[] | undefined, written: (letter: string) => string): FrameTile[] {
  let blank = -1;
  return tiles.map(({ kind, character }) => {
    if (kind !== 'hidden' || !draft) return { kind, text: written(character) };
    const letter = draft[++blank];
    if (letter) return { kind: 'draft', text: written(letter) };
    return { kind: blank === draft.length ? 'cursor' : 'hidden', text: '' };
  });
}

function glanceOf(state: AppState, game: AnyGame): number {
  const move = game.round.moves.at(-1);
  const key = (move?.type === 'guess' && keyOf(game.round.alphabet, move.key)) || '?';
  const row = keyRows(state, game.round.alphabet).find((keys) => keys.includes(key));
  return row ? ((row.indexOf(key) + 0.5) / row.length) * 2 - 1 : 0;
}
