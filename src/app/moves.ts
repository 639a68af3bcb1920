import { keyOf, tidy } from '../core/alphabet';
import { blanksLeft, spelled } from '../core/draft';
import { type Move, play } from '../core/round';
import { viewOf } from '../core/view';
import { type Action, type AnyGame, type Change, isOver, type State } from './state';

export function makeMove(state: State, game: AnyGame, move: Move): Change {
  const { round, events } = play(game.round, move);
  if (round === game.round) return { events };
  const next = { ...game, round };
  return { set: { games: { ...state.games, [game.mode]: next }, draft: firstDraft(next) }, events };
}

/** Under the one-shot rule there is nothing to do but type the word. */
export function firstDraft(game: AnyGame | undefined): string[] | undefined {
  return game?.round.rules.oneShot && !isOver(game) ? [] : undefined;
}

export function typeLetter(state: State, game: AnyGame, typed: string): Change {
  const { draft } = state;
  if (!draft) return makeMove(state, game, { type: 'guess', key: typed });
  const key = keyOf(game.round.alphabet, tidy(typed));
  const view = viewOf(game.round);
  if (!key) return { events: [{ type: 'refused', reason: 'not-a-letter' }] };
  if (view.marks[key] === 'miss') return { events: [{ type: 'refused', reason: 'repeat', key }] };
  // A letter that is already open is passed over, so typing the whole word works as well as typing the blanks.
  if (view.marks[key] || blanksLeft(view, draft) === 0) return {};
  return drafted([...draft, key]);
}

export function editDraft(state: State, game: AnyGame, edit: Extract<Action, { type: 'draft' }>['edit']): Change {
  const { draft } = state;
  if (edit === 'start') return drafted([]);
  if (!draft) return {};
  if (edit === 'cancel') return drafted(firstDraft(game));
  if (edit === 'erase') return drafted(draft.slice(0, -1));
  const view = viewOf(game.round);
  if (blanksLeft(view, draft) > 0) return { events: [{ type: 'unfinished' }] };
  return makeMove(state, game, { type: 'solve', text: spelled(view, draft) });
}

function drafted(draft: string[] | undefined): Change {
  return { set: { draft }, events: [{ type: 'drafted' }] };
}
