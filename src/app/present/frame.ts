import { type Alphabet, alphabeticalRows, capital, keyOf } from '../../core/alphabet';
import { offersOf, shownClue } from '../../core/game';
import { type Tile, type View, viewOf } from '../../core/view';
import { type AnyGame, modeOf } from '../../modes';
import type { ModeView } from '../../modes/mode';
import type { PictureName } from '../../pictures';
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
  /** The word, or on the menu the title. A pause takes it away. */
  tiles: FrameTile[];
  round: RoundFrame | undefined;
}

const TITLE: FrameTile[] = [...'HANGMAN'].map((text) => ({ kind: 'open', text }));

export function frameOf(state: AppState): Frame {
  const game = gameOf(state);
  if (!game) return { screen: 'menu', picture: state.settings.picture, tiles: TITLE, round: undefined };
  const round = roundFrameOf(state, game);
  const tiles = round.paused ? [] : tilesOf(round.view, round.language, state.draft);
  return { screen: screenOf(state), picture: game.picture ?? state.settings.picture, tiles, round };
}

export function roundFrameOf(state: AppState, game: AnyGame): RoundFrame {
  const [mode, view, clock] = [modeOf(game), viewOf(game.round), clockOf(game)];
  const { locale } = state.settings;
  const { marks, ...own } = mode.view(game, view, state.messages, locale);
  const help = mode.help(game);
  const { language, rightToLeft = false } = game.round.alphabet;
  return {
    meaning: game.meaning,
    ...own,
    id: game.id,
    view: { ...view, marks: { ...view.marks, ...marks } },
    clue: shownClue(game, help),
    offers: { ...offersOf(game, help), charged: help.charged },
    clock: clock && { ...clock, running: state.clockReadAt !== undefined },
    language,
    rightToLeft,
    paused: isPaused(state),
    large: own.large ?? false,
    locale,
    glance: glanceOf(state, game),
  };
}

export function keyRows({ settings }: AppState, alphabet: Alphabet): string[] {
  return settings.keyboard === 'native' ? alphabet.rows : alphabeticalRows(alphabet);
}

function tilesOf({ tiles }: View, language: string, draft: string[] | undefined): FrameTile[] {
  let blank = -1;
  return tiles.map(({ kind, character }) => {
    if (kind !== 'hidden' || !draft) return { kind, text: capital(language, character) };
    const letter = draft[++blank];
    if (letter) return { kind: 'draft', text: capital(language, letter) };
    return { kind: blank === draft.length ? 'cursor' : 'hidden', text: '' };
  });
}

function glanceOf(state: AppState, game: AnyGame): number {
  const move = game.round.moves.at(-1);
  const key = (move?.type === 'guess' && keyOf(game.round.alphabet, move.key)) || '?';
  const row = keyRows(state, game.round.alphabet).find((keys) => keys.includes(key));
  return row ? ((row.indexOf(key) + 0.5) / row.length) * 2 - 1 : 0;
}
