import * as v from 'valibot';
import type { PictureName } from '../../pictures';
import { defineMode } from '../mode';
import { afterEdit, fromList } from '../shared/deal';
import type { OwnList } from '../shared/own-list';
import * as schemas from '../shared/schemas';
import { longerStreak, type StreakGame, streakAfter } from '../shared/streak';
import { streakView } from '../shared/streak-view';

export interface ListGame extends StreakGame {
  mode: 'list';
  list: string;
  picture?: PictureName;
  /** The list came in a link and has not been kept. */
  visiting: boolean;
  /** Its word is the list's only one, so there is nothing to play next. */
  only?: boolean;
}

function factsOf({ visiting, entries }: OwnList): Pick<ListGame, 'visiting' | 'only'> {
  return { visiting: Boolean(visiting), only: entries.length === 1 };
}

export const list = defineMode<ListGame, { list: string }>({
  schema: v.object({
    ...schemas.game,
    mode: v.literal('list'),
    list: schemas.text,
    streak: schemas.streak,
    visiting: v.boolean(),
    only: v.optional(v.boolean()),
  }),
  slot: ({ list }) => `list-${list}`,
  next: ({ list }) => ({ list }),
  async deal({ list: id }, previous, context) {
    const [list, deck] = [await context.loadList(id), `list-${id}`];
    const { game, seen } = await fromList(list, context.seen[deck] ?? [], context);
    const own = { list: id, streak: streakAfter(previous, game.id), ...factsOf(list) };
    return { game: { ...game, ...own, mode: 'list', level: 'easy', picture: list.picture }, seen: { [deck]: seen } };
  },
  help: () => ({ clue: 'shown', charged: true }),
  view: streakView,
  merge: longerStreak,
  list: {
    id: ({ list }) => list,
    edited: (game, list) => afterEdit({ ...game, ...factsOf(list) }, list),
  },
  async candidates(game, context) {
    const { name, entries } = await context.loadList(game.list);
    return entries.length > 1 ? { name, words: entries.map(({ word }) => word), secret: true } : undefined;
  },
});
