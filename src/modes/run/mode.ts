import { defineMode } from '../../app/contract';
import { isOver, isWon } from '../../core/game';
import { affordsClue } from '../../twists/dear-clue';
import { withoutCrow } from '../shared/art/crow';
import { CHARM_NAMES } from './charms';
import { deal, type RunStart, resumes, toldOf } from './deal';
import { bothDeeds, DEEDS_KEY, deedsIn } from './deeds';
import { deedsOf, unlockedBy } from './feats';
import { gameSchema, isBegun, type RunGame } from './game';
import type { RunMessages } from './messages/en';
import { STEPS } from './road';
import { buy, fateOf, type Purchase, playRun, resultsOf, totalOf } from './rules';
import { interludeView, roundView } from './view';

/** A run that has ended is further than any that has not. */
function furtherness(game: RunGame): number {
  return game.step + Number(isBegun(game)) + (fateOf(game) === 'on' || game.kind !== 'today' ? 0 : STEPS);
}

export const mode = defineMode<RunGame, RunStart, RunMessages, Purchase>({
  schema: gameSchema,
  slot: ({ kind = 'own', ...start }, language) =>
    ({ own: 'run', challenge: 'challenge', today: `run-today-${start.language ?? language}` })[kind],
  next: ({ kind, run }) => ({ kind, language: run.plan.language, onward: true }),
  resumes,
  deal,
  help: ({ round }) => ({ clue: affordsClue(round) ? 'on-request' : 'withheld' }),
  async step(game, move, context) {
    const step = playRun(game, move);
    if (game.step < STEPS - 1 || !isOver(step.game)) return step;
    return { ...step, game: { ...step.game, ...(await toldOf(step.game, context)), clue: undefined } };
  },
  act(game, move) {
    const bought = move.type === 'buy' ? buy(game, move) : game;
    return { game: bought, events: bought === game ? [] : [{ type: 'shown' }] };
  },
  view: roundView,
  interlude: interludeView,
  series: (game) => (fateOf(game) === 'on' ? game.run.id : `${game.run.id}-ended`),
  merge(ours, theirs) {
    const later = Number(theirs.run.plan.day) - Number(ours.run.plan.day);
    return ((ours.kind === 'today' && later) || furtherness(theirs) - furtherness(ours)) > 0 ? theirs : ours;
  },
  ranking: {
    tables: (t) => ({ run: t.run }),
    // A challenge can be played again with its words known.
    row: (game) =>
      game.kind === 'challenge'
        ? undefined
        : { id: game.run.id, table: 'run', points: totalOf(resultsOf(game)), words: game.step + Number(isWon(game)) },
  },
  finish: (game, kept) => ({ [DEEDS_KEY]: bothDeeds(deedsIn(kept), deedsOf(game)) }),
  standing: (kept, t) =>
    kept.progress[DEEDS_KEY]
      ? `${t.charms}: ${t.rightOf(unlockedBy(deedsIn(kept)).length, CHARM_NAMES.length)}`
      : undefined,
  // The crow watches from its post, and not from the gallows.
  dress: (picture, _, __, game) => (game && !game.interlude ? withoutCrow(picture) : picture),
});
