import * as v from 'valibot';
import { defineMode } from '../../app/contract';
import { Problem } from '../../app/problem';
import * as schemas from '../../app/storage/schemas';
import { capital } from '../../core/alphabet';
import { isOver } from '../../core/game';
import { shippedCandidates } from '../shared/candidates';
import { fromPack } from '../shared/from-pack';
import { furtherOf } from '../shared/streak';
import type { ArcadeMessages } from './messages/en';
import {
  ARCADE,
  ARCADE_RULES,
  type ArcadeGame,
  barOf,
  carriedRun,
  elapse,
  isLost,
  multiplierOf,
  type Power,
  playArcade,
  runAfter,
  spendPower,
  tierOf,
  variantOf,
  wordLevel,
} from './rules';

const run = v.object({
  id: schemas.text,
  words: schemas.count,
  points: schemas.count,
  hits: schemas.count,
  time: schemas.count,
  powers: v.object({ open: schemas.count, sweep: schemas.count }),
  flawless: schemas.count,
});

export const mode = defineMode<ArcadeGame, { relaxed: boolean }, ArcadeMessages, { type: Power }>({
  schema: v.object({
    ...schemas.game,
    mode: v.literal('arcade'),
    relaxed: v.boolean(),
    run,
  }),
  slot: variantOf,
  next: ({ relaxed }) => ({ relaxed }),
  resumes: (held) => !isOver(held) || (held.relaxed && isLost(held)),
  async deal({ relaxed = false }, previous, context) {
    if (relaxed && !previous) throw new Problem('gameGone');
    const run = runAfter(previous, context.newId());
    const { language } = context.settings;
    const { game, seen } = await fromPack(
      { language, category: 'all', level: wordLevel(run), rules: ARCADE_RULES },
      context,
    );
    return { game: { ...game, mode: 'arcade', relaxed, run }, seen };
  },
  step: playArcade,
  act: (game, { type }) => (type === 'open' || type === 'sweep' ? spendPower(game, type) : { game, events: [] }),
  view: ({ run }, _, t) => ({
    headline: run.time === 0 ? t.timeUp : undefined,
    stakes: t.endsRun,
    points: run.points,
    combo: multiplierOf(run),
    banner: run.words % ARCADE.wordsPerTier === 0 ? t.level(tierOf(run)) : undefined,
  }),
  announce: ({ round }, event, t) =>
    event.type === 'ruled-out'
      ? t.swept(event.keys.map((key) => capital(round.alphabet.language, key)).join(', '))
      : undefined,
  series: (game) => (isLost(game) ? `${game.id}-lost` : game.run.id),
  merge: (ours, theirs) => furtherOf(ours, theirs, (game) => carriedRun(game).points),
  ranking: {
    tables: (t) => ({ arcade: t.timed, relaxed: t.relaxed }),
    row: (game) => ({ id: game.run.id, table: variantOf(game), points: game.run.points, words: game.run.words }),
  },
  clock: {
    read: ({ relaxed, run }) => (relaxed ? undefined : { remainingMs: run.time, fullMs: barOf(run) }),
    elapse,
    restMs: ARCADE.rest,
  },
  candidates: shippedCandidates,
});
