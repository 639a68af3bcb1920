import { alphabeticalRows, capital } from '../core/alphabet';
import { streakSoFar } from '../core/streak';
import { type Tile, type View, viewOf } from '../core/view';
import type { PictureName } from '../pictures';
import { type AnyGame, gameOf, type Screen, type State, screenOf } from './state';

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
  rem: number;
}

export interface Face {
  /** `draft` is a letter typed into a blank, and `cursor` the blank that is next. */
  kind: Tile['kind'] | 'draft' | 'cursor';
  text: string;
}

export interface RoundFrame {
  id: string;
  view: View;
  language: string;
  rightToLeft: boolean;
  /** The running total, where the mode keeps one. */
  points: number | undefined;
  /** What this round's win added. */
  gained: number | undefined;
  combo: number;
  /** How numbers are written. */
  locale: string;
  /** The key last guessed, from -1 at the left of the keyboard to 1 at the right. */
  glance: number;
}

/** All that is to be seen at one moment. The canvas and the page's text are both drawn from it. */
export interface Frame {
  screen: Screen;
  picture: PictureName;
  /** The word, or on the menu the title. */
  faces: Face[];
  round: RoundFrame | undefined;
}

const TITLE: Face[] = [...'HANGMAN'].map((text) => ({ kind: 'open', text }));

export function frameOf(state: State): Frame {
  const game = gameOf(state);
  const { picture } = state.settings;
  if (!game) return { screen: 'menu', picture, faces: TITLE, round: undefined };
  const view = viewOf(game.round);
  const { language, rightToLeft = false } = game.round.alphabet;
  const tally = { points: streakSoFar(game).points, gained: view.score?.total, combo: view.combo };
  return {
    screen: screenOf(state),
    picture,
    faces: facesOf(view, language, state.draft),
    round: { id: game.id, view, language, rightToLeft, ...tally, locale: 'en', glance: glanceOf(state, game) },
  };
}

export function keyRows({ settings }: State, { round }: AnyGame): string[] {
  return settings.keyboard === 'native' ? round.alphabet.rows : alphabeticalRows(round.alphabet);
}

function facesOf({ tiles }: View, language: string, draft: string[] | undefined): Face[] {
  let blank = -1;
  return tiles.map(({ kind, character }) => {
    if (kind !== 'hidden' || !draft) return { kind, text: capital(language, character) };
    const letter = draft[++blank];
    if (letter) return { kind: 'draft', text: capital(language, letter) };
    return { kind: blank === draft.length ? 'cursor' : 'hidden', text: '' };
  });
}

function glanceOf(state: State, game: AnyGame): number {
  const move = game.round.moves.at(-1);
  const key = move?.type === 'guess' ? move.key.toLowerCase() : '?';
  const row = keyRows(state, game).find((keys) => keys.includes(key));
  return row ? ((row.indexOf(key) + 0.5) / row.length) * 2 - 1 : 0;
}
