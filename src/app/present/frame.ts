import { type Alphabet, alphabeticalRows, capital, keyOf } from '../../core/alphabet';
import { ARCADE, barOf, levelOf, multiplierOf } from '../../core/arcade';
import { streakSoFar } from '../../core/streak';
import { type Tile, type View, viewOf } from '../../core/view';
import type { PictureName } from '../../pictures';
import type { AnyGame } from '../games';
import { type AppState, gameOf, isPaused, type Screen, screenOf } from '../state';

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

/** What a mode keeps count of. */
interface Tally {
  /** The running total. */
  points?: number;
  /** Hits in a row, or Arcade's multiplier. */
  combo?: number;
  /** Arcade's bar, in milliseconds. */
  clock?: { left: number; full: number; running: boolean };
  /** Flies up as the round opens. */
  banner?: string;
}

export interface RoundFrame extends Tally {
  id: string;
  view: View;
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
  faces: FrameTile[];
  round: RoundFrame | undefined;
}

const TITLE: FrameTile[] = [...'HANGMAN'].map((text) => ({ kind: 'open', text }));

export function frameOf(state: AppState): Frame {
  const game = gameOf(state);
  const { picture, locale } = state.settings;
  if (!game) return { screen: 'menu', picture, faces: TITLE, round: undefined };
  const view = viewOf(game.round);
  if (game.mode === 'arcade') for (const key of game.swept) view.marks[key] = 'miss';
  const { language, rightToLeft = false } = game.round.alphabet;
  const paused = isPaused(state);
  const manner = { language, rightToLeft, paused, large: game.mode === 'class', locale, glance: glanceOf(state, game) };
  return {
    screen: screenOf(state),
    picture: game.picture ?? picture,
    faces: paused ? [] : facesOf(view, language, state.draft),
    round: { id: game.id, view, ...manner, ...tallyOf(state, game, view) },
  };
}

export function keyRows({ settings }: AppState, alphabet: Alphabet): string[] {
  return settings.keyboard === 'native' ? alphabet.rows : alphabeticalRows(alphabet);
}

function tallyOf({ clockReadAt, messages }: AppState, game: AnyGame, view: View): Tally {
  switch (game.mode) {
    case 'play':
    case 'list':
      return { points: streakSoFar(game).points, combo: view.combo };
    case 'daily':
    case 'evil':
      return { points: view.score?.total ?? 0, combo: view.combo };
    case 'arcade': {
      const { run, relaxed } = game;
      return {
        points: run.points,
        combo: multiplierOf(run),
        clock: relaxed ? undefined : { left: run.time, full: barOf(run), running: clockReadAt !== undefined },
        banner: run.words % ARCADE.wordsPerLevel === 0 ? messages.level(levelOf(run)) : undefined,
      };
    }
    default:
      return {};
  }
}

function facesOf({ tiles }: View, language: string, draft: string[] | undefined): FrameTile[] {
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
