import { keyOf, tidy } from '../core/alphabet';
import { type ArcadeMove, elapse } from '../core/arcade';
import { blanksLeft, spelled } from '../core/draft';
import { isOver, playGame } from '../core/game';
import { viewOf } from '../core/view';
import type { AnyGame } from './games';
import { modeOf } from './modes';
import type { Step } from './modes/mode';
import { settle } from './results';
import { type Action, type AppState, type Change, gameOf } from './state';
import type { World } from './world';

export async function makeMove(state: AppState, game: AnyGame, move: ArcadeMove, world: World): Promise<Change> {
  const step = (await modeOf(game).step?.(game, move, world)) ?? plainStep(game, move);
  if (step.game === game) return { events: step.events };
  const change = take(state, step, world);
  return { ...change, set: { ...change.set, draft: firstDraft(step.game) } };
}

/** Charges Arcade's clock with the time since it was last read. */
export function passTime(state: AppState, world: World): Change {
  const game = gameOf(state);
  if (game?.mode !== 'arcade' || state.clockReadAt === undefined) return {};
  const now = world.uptime();
  const change = take(state, elapse(game, now - state.clockReadAt), world);
  return { ...change, set: { clockReadAt: now, ...change.set } };
}

function plainStep(game: AnyGame, move: ArcadeMove): Step {
  return move.type === 'sweep' ? { game, events: [] } : playGame(game, move);
}

function take(state: AppState, { game, events }: Step, world: World): Change {
  const games = { ...state.games, [state.place]: game };
  if (!isOver(game)) return { set: { games }, events };
  const { set, records } = settle(state, game, world.date().getTime());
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
  const view = viewOf(game.round);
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
  edit: Extract<Action, { type: 'draft' }>['edit'],
  world: World,
): Promise<Change> {
  const { draft } = state;
  if (edit === 'start') return drafted([]);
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
