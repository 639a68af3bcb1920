import * as v from 'valibot';
import { count, game as gameFields, maybeText, text, whole } from '../../app/storage/schemas';
import { isLanguage } from '../../content/languages';
import { isOver } from '../../core/game';
import { DAYS } from '../shared/days';
import { CHARM_NAMES, type CharmName } from './charms';
import { BELT_PLACES } from './pay';
import { type Plan, REWARDS, STEPS, TOP_GRADE } from './road';
import { ENDINGS, INTERLUDES, type RunRound } from './rules';

/** Her own run, the one that everybody has today, or one that came in a link. Each has a slot of its own. */
const KINDS = ['own', 'today', 'challenge'] as const;
export type RunKind = (typeof KINDS)[number];

export interface RunGame extends RunRound {
  mode: 'run';
  kind: RunKind;
  /** The score of whoever sent it. */
  toBeat?: number;
  /** The charms that she had unlocked when it began. */
  unlocked: CharmName[];
  /** It is her first, so it gives tips. */
  teaches?: boolean;
}

export interface Challenge {
  plan: Plan;
  toBeat: number;
}

const charm = v.picklist(CHARM_NAMES);

/** The first word has no door, and the crow needs only one word for the duel. */
function fillsDoors(words: unknown[][]): boolean {
  return words.length === STEPS && words.every(({ length }, step) => length >= (step % (STEPS - 1) === 0 ? 1 : 2));
}

export const planSchema: v.GenericSchema<unknown, Plan> = v.object({
  language: v.pipe(text, v.check(isLanguage)),
  seed: whole(0, 2 ** 32),
  grade: whole(0, TOP_GRADE),
  day: v.optional(whole(-DAYS, DAYS)),
  stock: v.pipe(
    v.array(charm),
    v.check((names) => new Set(names).size === names.length && names.length >= BELT_PLACES + 3),
  ),
  keys: text,
  words: v.pipe(
    v.array(v.array(v.object({ word: text, category: text }))),
    v.check((words) => fillsDoors(words)),
  ),
});

export const gameSchema: v.GenericSchema<unknown, RunGame> = v.pipe(
  v.object({
    ...gameFields,
    mode: v.literal('run'),
    kind: v.picklist(KINDS),
    toBeat: v.optional(count),
    unlocked: v.array(charm),
    teaches: v.optional(v.boolean()),
    run: v.object({
      id: text,
      plan: planSchema,
      belt: v.pipe(v.array(v.object({ name: charm, grown: count })), v.maxLength(BELT_PLACES)),
      past: v.array(v.object({ word: text, points: count, ending: v.picklist(ENDINGS), misses: count })),
    }),
    step: whole(0, STEPS - 1),
    reward: v.optional(v.picklist(REWARDS)),
    golden: maybeText,
    alphabetical: v.optional(v.boolean()),
    interlude: v.optional(v.picklist(INTERLUDES)),
    rested: v.optional(v.boolean()),
  }),
  v.check((game) => game.run.past.length === game.step + Number(Boolean(game.interlude))),
  v.check((game) => !game.interlude || (isOver(game) && (game.interlude === 'ending' || game.step < STEPS - 1))),
);

export function isBegun({ step, round }: RunGame): boolean {
  return step > 0 || round.moves.length > 0;
}

/** Whether she has begun it, and has not seen its last screen. */
export function isWaiting(game: RunGame | undefined): game is RunGame {
  return game !== undefined && isBegun(game) && game.interlude !== 'ending';
}

export function isSameRun({ plan }: RunGame['run'], other: Plan): boolean {
  return plan.seed === other.seed && plan.language === other.language && plan.grade === other.grade;
}

/** Flying west can turn the date back by a day, which must not deal yesterday's run again. */
export function standsOn(game: RunGame, today: number): boolean {
  const { day } = game.run.plan;
  return day === today || day === today + 1 || isWaiting(game);
}
