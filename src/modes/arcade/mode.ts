import * as v from 'valibot';
import { defineMode } from '../mode';
import { shippedCandidates } from '../shared/candidates';
import { fromPack } from '../shared/deal';
import * as schemas from '../shared/schemas';
import { furtherOf } from '../shared/streak';
import {
  ARCADE,
  ARCADE_RULES,
  type ArcadeGame,
  barOf,
  carriedRun,
  elapse,
  levelOf,
  multiplierOf,
  playArcade,
  runAfter,
  sweep,
  variantOf,
  wordLevel,
} from './rules';

const { count } = schemas;
const run = v.object({
  id: schemas.text,
  words: count,
  points: count,
  hits: count,
  time: count,
  powers: v.object({ open: count, sweep: count }),
  flawless: count,
});

export const arcade = defineMode<ArcadeGame, { relaxed: boolean }, { type: 'sweep' }>({
  schema: v.object({
    ...schemas.game,
    mode: v.literal('arcade'),
    relaxed: v.boolean(),
    run,
    swept: schemas.words,
    sweptAt: v.optional(v.array(count)),
  }),
  slot: variantOf,
  next: ({ relaxed }) => ({ relaxed }),
  async deal({ relaxed }, previous, context) {
    const run = runAfter(previous, context.newId());
    const { language } = context.settings;
    const { game, seen } = await fromPack(
      { language, category: 'all', level: wordLevel(run), rules: ARCADE_RULES },
      context,
    );
    return { game: { ...game, mode: 'arcade', level: 'easy', relaxed, run, swept: [] }, seen };
  },
  step: playArcade,
  act: (game, { type }) => (type === 'sweep' ? sweep(game) : { game, events: [] }),
  view: ({ run, swept }, _, t) => ({
    marks: Object.fromEntries(swept.map((key) => [key, 'miss'])),
    headline: run.time === 0 ? t.timeUp : undefined,
    stakes: t.endsRun,
    points: run.points,
    combo: multiplierOf(run),
    banner: run.words % ARCADE.wordsPerLevel === 0 ? t.level(levelOf(run)) : undefined,
  }),
  merge: (ours, theirs) => furtherOf(ours, theirs, (game) => carriedRun(game).points),
  ranking: {
    tables: (t) => ({ arcade: t.arcade, relaxed: t.relaxed }),
    row: (game) => ({ id: game.run.id, table: variantOf(game), points: game.run.points, words: game.run.words }),
  },
  clock: {
    read: ({ relaxed, run }) => (relaxed ? undefined : { left: run.time, full: barOf(run) }),
    elapse,
    restMs: ARCADE.rest,
  },
  async candidates(game, context, t) {
    const candidates = await shippedCandidates(game, context, t);
    return candidates && { ...candidates, ruledOut: game.swept.map((key, index) => [key, game.sweptAt?.[index] ?? 0]) };
  },
});
