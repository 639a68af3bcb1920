import { keyOf, tidy } from '../core/alphabet';
import { blanksLeft, spelled } from '../core/draft';
import { isAllowed, isOver, type Step } from '../core/game';
import type { PlayerMove } from '../core/round';
import { viewOf } from '../core/view';
import type { AnyGame } from './contract';
import { modeOf } from './loader';
import { finish } from './results';
import { type Action, type AppState, type Change, gameOf } from './state';
import { contextOf, type World } from './world';

export async function makeMove(state: AppState, game: AnyGame, move: PlayerMove, world: World): Promise<Change> {
  const mode = modeOf(state, game);
  if (!isAllowed(game, move, mode.help(game))) return {};
  const step = await mode.step(game, move, contextOf(state, world));
  // Asking for the clue opens no tile, so a word that is being typed still fits its blanks.
  return take(state, step, world, move.type === 'clue' ? state.draft : emptyDraft(step.game));
}

export function ownMove(state: AppState, game: AnyGame, move: object, world: World): Change {
  const step = modeOf(state, game).act?.(game, move);
  return step ? take(state, step, world, emptyDraft(step.game)) : {};
}

/** Charges the game's clock with the time since it was last read. */
export function passTime(state: AppState, now: number, world: World): Change {
  const game = gameOf(state);
  if (!game || state.clockReadAt === undefined) return {};
  const step = modeOf(state, game).clock?.elapse(game, now - state.clockReadAt);
  const change = step ? take(state, step, world, state.draft) : {};
  return { ...change, set: { clockReadAt: now, ...change.set } };
}

function take(state: AppState, { game, events }: Step<AnyGame>, world: World, draft: string[] | undefined): Change {
  if (game === gameOf(state)) return { events };
  const games = { ...state.games, [state.activeSlot]: game };
  // A mode's own move after the round's end must not count that round again.
  if (!isOver(game) || isOver(gameOf(state) ?? game)) return { set: { games, draft }, events };
  const { set, records } = finish(state, game, world);
  return { set: { ...set, games, draft: undefined, clockReadAt: undefined }, records, events };
}

/** The draft when nothing has been typed. Under the one-shot rule it is open, since the word can only be typed whole. */
export function emptyDraft(game: AnyGame | undefined): string[] | undefined {
  return game?.round.rules.oneShot && !isOver(game) ? [] : undefined;
}

export async function typeLetter(state: AppState, game: AnyGame, typed: string, world: World): Promise<Change> {
  const { draft } = state;
  if (!draft) return makeMove(state, game, { type: 'guess', key: typed }, world);
  const key = keyOf(game.round.alphabet, tidy(typed));
  const view = viewOf(game.round);
  if (!key) return { events: [{ type: 'refused', reason: 'not-a-letter' }] };
  if (view.verdicts[key] === 'miss') return { events: [{ type: 'refused', reason: 'repeat', key }] };
  // A letter that is already open is passed over, so typing the whole word works as well as typing the blanks.
  if (view.verdicts[key]) return {};
  if (blanksLeft(view, draft) > 0) return drafted([...draft, key]);
  // The blanks are full. If the draft begins with a letter that the rules showed at the start, she was typing the whole
  // word and did not mean that letter for a blank, so it makes way.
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
  if (modeOf(state, game).help(game).lettersOnly) return {};
  if (edit === 'start') return drafted(letters);
  if (!draft) return {};
  if (edit === 'cancel') return drafted(emptyDraft(game));
  if (edit === 'erase') return drafted(draft.slice(0, -1));
  const view = viewOf(game.round);
  if (blanksLeft(view, draft) > 0) return { events: [{ type: 'unfinished' }] };
  return makeMove(state, game, { type: 'solve', text: spelled(view, draft) }, world);
}

function drafted(draft: string[] | undefined): Change {
  return { set: { draft }, events: [{ type: 'drafted' }] };
}
