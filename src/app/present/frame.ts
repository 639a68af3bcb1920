import { splitClue } from '../../content/emoji';
import { type Alphabet, alphabeticalRows, capital, keyOf } from '../../core/alphabet';
import { offersOf, shownClue } from '../../core/game';
import { type Tile, type View, viewOf } from '../../core/view';
import { type AnyGame, modeOf } from '../../modes';
import type { ModeView } from '../../modes/mode';
import type { PictureName } from '../../pictures';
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
  /** The picture of the word or of its clue, and whether it stands in the scene now. */
  sign: { emoji: string; shown: boolean } | undefined;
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
  const { picture, smallLetters } = lookOf(state.settings);
  if (!game) return { screen: 'menu', picture, tiles: TITLE, round: undefined };
  const round = roundFrameOf(state, game);
  const tiles = round.paused
    ? []
    : tilesOf(round.view, state.draft, (text) => (smallLetters ? text : capital(round.language, text)));
  return { screen: screenOf(state), picture: game.picture ?? picture, tiles, round };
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
  return {
    meaning: game.meaning,
    ...own,
    id: game.id,
    view: { ...view, marks: { ...view.marks, ...marks } },
    clue,
    spokenClue: clue && game.emoji && text ? text : clue,
    sign: emoji ? { emoji, shown: view.outcome !== 'playing' || Boolean(clue && clueEmoji && !paused) } : undefined,
    offers: { ...offersOf(game, help), charged: help.charged },
    clock: clock && { ...clock, running: state.clockReadAt !== undefined },
    language,
    rightToLeft,
    paused,
    large: own.large ?? false,
    locale,
    glance: glanceOf(state, game),
  };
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
