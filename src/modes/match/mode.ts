import * as v from 'valibot';
import type { Entry } from '../../core/deck';
import { defineMode } from '../mode';
import { fromEntry } from '../shared/deal';
import { Problem } from '../shared/problem';
import * as schemas from '../shared/schemas';
import { type MatchGame, matchAfter, scoresOf, secretList } from './rules';

/** With no secret word, a start returns to the match. With `anew`, the scores start again. */
export const match = defineMode<MatchGame, { entry?: Entry; anew?: boolean }>({
  schema: v.object({
    ...schemas.game,
    mode: v.literal('match'),
    scores: v.pipe(v.array(schemas.count), v.length(2)),
    guesser: schemas.whole(0, 1),
  }),
  slot: () => 'match',
  next: () => ({}),
  resumes: (_, { entry }) => !entry,
  async deal({ entry, anew }, held, { settings: { language, strict, rules }, newId }) {
    if (!entry) throw new Problem('gameGone');
    const game = await fromEntry(entry, secretList(entry, language, strict), rules);
    return { game: { ...game, mode: 'match', id: newId(), level: 'easy', ...matchAfter(anew ? undefined : held) } };
  },
  view: (game, _, t) => ({
    board: { sides: scoresOf(game).map((points, side) => ({ name: t.player(side + 1), points })), turn: game.guesser },
  }),
  counted: false,
});
