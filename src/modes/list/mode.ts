import * as v from 'valibot';
import type { PictureName } from '../../pictures';
import { defineMode } from '../mode';
import { afterEdit, fromList } from '../shared/deal';
import * as schemas from '../shared/schemas';
import { longerStreak, type StreakGame, streakAfter, streakSoFar } from '../shared/streak';

export interface ListGame extends StreakGame {
  mode: 'list';
  list: string;
  picture?: PictureName;
  /** The list came in a link and has not been kept. */
  visiting: boolean;
}

export const list = defineMode<ListGame, { list: string }>({
  schema: v.object({
    ...schemas.game,
    mode: v.literal('list'),
    list: schemas.text,
    streak: schemas.streak,
    visiting: v.boolean(),
  }),
  slot: ({ list }) => `list-${list}`,
  next: ({ list }) => ({ list }),
  async deal({ list: id }, previous, context) {
    const [list, deck] = [await context.loadList(id), `list-${id}`];
    const { game, seen } = await fromList(list, context.seen[deck] ?? [], context);
    const own = { list: id, streak: streakAfter(previous, game.id), visiting: Boolean(list.visiting) };
    return { game: { ...game, ...own, mode: 'list', level: 'easy', picture: list.picture }, seen: { [deck]: seen } };
  },
  help: () => ({ clue: 'shown', charged: true }),
  view: (game, { combo }) => ({ points: streakSoFar(game).points, combo }),
  merge: longerStreak,
  list: {
    id: ({ list }) => list,
    edited: (game, list) => afterEdit({ ...game, visiting: Boolean(list.visiting) }, list),
  },
  async candidates(game, context) {
    const { name, entries } = await context.loadList(game.list);
    return entries.length > 1 ? { name, words: entries.map(({ word }) => word), secret: true } : undefined;
  },
});
