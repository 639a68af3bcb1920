import { splitClue } from '../../content/emoji';
import { categoryName } from '../../content/messages';
import { type Alphabet, alphabeticalRows, capital, characters, keyOf, spells } from '../../core/alphabet';
import { offersOf, shownClue } from '../../core/game';
import { wordOf } from '../../core/round';
import { type Tile, type View, viewOf } from '../../core/view';
import type { Costume } from '../../pictures/dressed';
import { OUTLINES } from '../../pictures/parts';
import type { Picture } from '../../pictures/picture';
import { type Stages, stagesOf } from '../../pictures/stages';
import type { AnyGame, Clock, Feature, ModeView, Staging } from '../contract';
import { loadedModes, modeOf, screenIn } from '../loader';
import { type AppState, clockOf, gameOf, isPaused, modeIn, type Screen, screenOf } from '../state';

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

export interface RoundFrame extends Omit<ModeView, keyof Staging> {
  id: string;
  view: View;
  /** The name of the word's category, unless that spells the word. */
  category: string | undefined;
  /** The clue, if it may be seen now. */
  clue: string | undefined;
  /** The same for a screen reader, which would give a word away by naming its picture. */
  spokenClue: string | undefined;
  /** The picture of the word or of its clue, and whether it stands in the scene now. */
  sign: { emoji: string; shown: boolean } | undefined;
  /** The help that may be asked for, and whether it costs points. */
  offers: { hint: boolean; clue: boolean; costsPoints: boolean; solve: boolean };
  clock: (Clock & { running: boolean }) | undefined;
  language: string;
  rightToLeft: boolean;
  paused: boolean;
  large: boolean;
  /** How numbers are written. */
  locale: string;
  /** The key last guessed, from -1 at the left of the keyboard to 1 at the right. */
  glance: number;
}

/** All that is to be seen at one moment. The canvas and the page's text are both drawn from it. */
export interface Frame extends Staging, Costume {
  screen: Screen;
  /** Fetches the scene objects of the mode on screen, if it has any. */
  scene?: Feature['scene'];
  /** On a mode's own screen, what a screen reader is told. */
  said?: string;
  /** The word, or on the menu the title. A pause takes it away. */
  tiles: FrameTile[];
  round: RoundFrame | undefined;
}

function titleTiles({ edition: { title = 'Hangman' } }: AppState): FrameTile[] {
  const tile = (text: string): FrameTile => ({
    kind: /[\p{L}\p{N}]/u.test(text) ? 'open' : 'given',
    text: capital('', text),
  });
  return characters(title).map(tile);
}

/** The page, the scenes, the sounds and the music each ask for the frame of the same state. */
const frames = new WeakMap<AppState, Frame>();

export function frameOf(state: AppState): Frame {
  const frame = frames.get(state) ?? newFrame(state);
  frames.set(state, frame);
  return frame;
}

function newFrame(state: AppState): Frame {
  const [game, name, screen] = [gameOf(state), modeIn(state), screenOf(state)];
  const { picture: chosen, smallLetters } = state.settings;
  const picture = game?.picture ?? chosen;
  const dress = (plain: Picture): Picture =>
    loadedModes(state).reduce(
      (sofar, { name: own, mode }) =>
        mode.dress?.(sofar, state, own === name, own === name ? game : undefined) ?? sofar,
      plain,
    );
  const feature = state.features[name ?? ''];
  const frame = {
    screen,
    picture,
    outfit: state.player.outfit,
    dress,
    scene: feature?.scene,
    tiles: [],
    round: undefined,
  };
  if (!feature) return { ...frame, tiles: titleTiles(state) };
  if (!game) return { ...frame, ...feature.mode.screen?.(state, screenIn(state.activeSlot)?.page, state.messages) };
  if (game.interlude) return { ...frame, ...feature.mode.interlude?.(game, state, state.messages) };
  const view = viewOf(game.round);
  const { backdrop, tune, own, ...added } = modeOf(state, game).view(game, view, state.messages, state.settings.locale);
  const round = roundFrameOf(state, game, view, added);
  const written = (text: string): string => (smallLetters ? text : capital(round.language, text));
  return {
    ...frame,
    backdrop,
    tune,
    own,
    round,
    tiles: round.paused || (round.typed && view.outcome === 'playing') ? [] : tilesOf(view, state.draft, written),
  };
}

function roundFrameOf(state: AppState, game: AnyGame, view: View, added: ModeView): RoundFrame {
  const [help, clock, paused] = [modeOf(state, game).help(game), clockOf(state, game), isPaused(state)];
  const { language, rightToLeft = false } = game.round.alphabet;
  const clue = shownClue(game, help);
  const { emoji: clueEmoji, text } = splitClue(game.clue ?? '');
  const emoji = game.emoji ?? clueEmoji;
  const category = game.category && categoryName(state.messages, game.category);
  const shown = view.outcome !== 'playing' || Boolean(clue && clueEmoji && !paused);
  return {
    meaning: game.meaning,
    ...added,
    id: game.id,
    view,
    category:
      category && (game.parts ?? [wordOf(game.round)]).some((word) => spells(category, word)) ? undefined : category,
    clue,
    spokenClue: added.spokenClue ?? (clue && game.emoji && text ? text : clue),
    sign: emoji ? { emoji, shown } : undefined,
    offers: { ...offersOf(game, help), costsPoints: Boolean(help.costsPoints), solve: !help.lettersOnly },
    clock: clock && { ...clock, running: state.clockReadAt !== undefined },
    language,
    rightToLeft: added.rightToLeft ?? rightToLeft,
    paused,
    large: added.large ?? false,
    locale: state.settings.locale,
    glance: glanceOf(state, game),
  };
}

/** How the picture is shared among the lives. */
export function stagesIn({ picture, round }: Frame): Stages {
  return stagesOf(OUTLINES[picture], round?.view.allowance ?? 1, round?.sceneryStands);
}

export function keyRows({ settings }: AppState, alphabet: Alphabet): string[] {
  return settings.keyboard === 'native' ? alphabet.rows : alphabeticalRows(alphabet);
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
  const move = game.round.moves.findLast(({ type }) => !['rule-out', 'give-life', 'take-life'].includes(type));
  const key = (move?.type === 'guess' && keyOf(game.round.alphabet, move.key)) || '?';
  const row = keyRows(state, game.round.alphabet).find((keys) => keys.includes(key));
  return row ? ((row.indexOf(key) + 0.5) / row.length) * 2 - 1 : 0;
}
