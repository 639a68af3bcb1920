import * as v from 'valibot';
import { defineMode } from '../../app/contract';
import { Problem } from '../../app/problem';
import * as schemas from '../../app/storage/schemas';
import type { Entry } from '../../core/deck';
import { fromEntry } from '../shared/from-list';
import { type MatchGame, matchAfter, secretList } from './rules';

/** With no secret word, a start returns to the match. With `anew`, the scores start again. */
export const mode = defineMode<MatchGame, { entry?: Entry; anew?: boolean }>({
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
    const game = fromEntry(entry, secretList(entry, language, strict), rules);
    return { game: { ...game, mode: 'match', id: newId(), ...matchAfter(anew ? undefined : held) } };
  },
  series: ({ id }) => id,
  counted: false,
  together: true,
});
