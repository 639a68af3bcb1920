import { keyOf, tidy } from '../core/alphabet';
import { blanksLeft, spelled } from '../core/draft';
import { isOver, type Step } from '../core/game';
import type { Move } from '../core/round';
import { viewOf } from '../core/view';
import { type AnyGame, modeOf, type OwnMove } from '../modes';
import { roundFrameOf } from './present/frame';
import { finish } from './results';
import { type Action, type AppState, type Change, gameOf } from './state';
import { contextOf, type World } from './world';

export async function makeMove(state: AppState, game: AnyGame, move: Move, world: World): Promise<Change> {
  const step = await modeOf(game).step(game, move, contextOf(state, world));
  // Asking for the clue opens no tile, so a word that is being typed still fits its blanks.
  return take(state, step, world, move.type === 'clue' ? state.draft : firstDraft(step.game));
}

export function ownMove(state: AppState, game: AnyGame, move: OwnMove, world: World): Change {
  const step = modeOf(game).act?.(game, move);
  return step ? take(state, step, world, firstDraft(step.game)) : {};
}

/** Charges the game's clock with the time since it was last read. */
export function passTime(state: AppState, now: number, world: World): Change {
  const game = gameOf(state);
  if (!game || state.clockReadAt === undefined) return {};
  const step = modeOf(game).clock?.elapse(game, now - state.clockReadAt);
  const change = step ? take(state, step, world, state.draft) : {};
  return { ...change, set: { clockReadAt: now, ...change.set } };
}

function take(state: AppState, { game, events }: Step<AnyGame>, world: World, draft: string[] | undefined): Change {
  if (game === gameOf(state)) return { events };
  const games = { ...state.games, [state.activeSlot]: game };
  if (!isOver(game)) return { set: { games, draft }, events };
  const { set, records } = finish(state, game, world);
  return { set: { ...set, games, draft: undefined, clockReadAt: undefined }, records, events };
}

/** Under the one-shot rule there is nothing to do but type the word. */
export function firstDraft(game: AnyGame | undefined): string[] | undefined {
  return game?.round.rules.oneShot && !isOver(game) ? [] : undefined;
}

export async function typeLetter(state: AppState, game: AnyGame, typed: string, world: World): Promise<Change> {
  const { draft } = state;
  if (!draft) return makeMove(state, game, { type: 'guess', key: typed }, world);
  const key = keyOf(game.round.alphabet, tidy(typed));
  const view = roundFrameOf(state, game).view;
  if (!key) return { events: [{ type: 'refused', reason: 'not-a-letter' }] };
  if (view.marks[key] === 'miss') return { events: [{ type: 'refused', reason: 'repeat', key }] };
  // A letter that is already open is passed over, so typing the whole word works as well as typing the blanks.
  if (view.marks[key]) return {};
  if (blanksLeft(view, draft) > 0) return drafted([...draft, key]);
  // A letter that the rules showed may be in a blank too. Only one letter too many tells that it was not meant for one.
  const shown = view.tiles.some(({ character }) => keyOf(game.round.alphabet, character) === draft[0]);
  return shown ? drafted([...draft.slice(1), key]) : {};
}

export async function editDraft(
  state: AppState,
  game: AnyGame,
  { edit, letters = [] }: Extract<Action, { type: 'draft' }>,
  world: World,
): Promise<Change> {
  const { draft } = state;
  if (edit === 'start') return drafted(letters);
  if (!draft) return {};
  if (edit === 'cancel') return drafted(firstDraft(game));
  if (edit === 'erase') return drafted(draft.slice(0, -1));
  const view = viewOf(game.round);
  if (blanksLeft(view, draft) > 0) return { events: [{ type: 'unfinished' }] };
  return makeMove(state, game, { type: 'solve', text: spelled(view, draft) }, world);
}

function drafted(draft: string[] | undefined): Change {
  return { set: { draft }, events: [{ type: 'drafted' }] };
}
