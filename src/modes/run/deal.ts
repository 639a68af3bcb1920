import type { Context, Dealt } from '../../app/contract';
import { Problem } from '../../app/problem';
import { explain } from '../../content/clues';
import { alphabetFor, type Language } from '../../content/languages';
import { loadPack } from '../../content/packs';
import { withPictures } from '../../content/words';
import type { Game } from '../../core/game';
import { isOver } from '../../core/game';
import { hashOf } from '../../core/hash';
import { wordOf } from '../../core/round';
import { dateOf, dayOf } from '../shared/days';
import { CHARM_NAMES } from './charms';
import { DEEDS_KEY, deedsIn } from './deeds';
import { unlockedBy } from './feats';
import { type Challenge, isSameRun, isWaiting, type RunGame, type RunKind, standsOn } from './game';
import { keysByFrequency, wordsFor } from './plan';
import { type Plan, STEPS, stockOf, TOP_GRADE } from './road';
import { enter, leaveWord, type Run } from './rules';

/** With only a `kind`, a start goes on with the run that is held, or begins one. */
export interface RunStart {
  kind?: RunKind;
  /** By default, that of the settings. */
  language?: string;
  grade?: number;
  challenge?: Challenge;
  /** Leaves a finished word. */
  onward?: boolean;
  /** Opens a door. It names its step, so that a tab which has fallen behind opens no later one. */
  door?: { step: number; index: number };
}

/** Her own runs put this many of the latest words last. */
const REMEMBERED = 120;

export function gradeOpen(context: Pick<Context, 'progress'>): number {
  return Math.min(TOP_GRADE, deedsIn(context).gradesWon);
}

export function resumes(
  held: RunGame,
  { kind = 'own', grade, challenge, onward, door }: RunStart,
  context: Context,
): boolean {
  if (door) return held.interlude !== 'doors' || door.step !== held.step + 1;
  if (onward) return !isOver(held) || held.interlude !== undefined;
  if (kind === 'today')
    return standsOn(held, dayOf(context.date())) && (!challenge || held.toBeat === challenge.toBeat);
  if (kind === 'challenge') return !challenge || (isWaiting(held) && isSameRun(held.run, challenge.plan));
  const { plan } = held.run;
  const untouched =
    !held.interlude && plan.language === context.settings.language && plan.grade === (grade ?? plan.grade);
  return isWaiting(held) || untouched;
}

export async function deal(start: RunStart, held: RunGame | undefined, context: Context): Promise<Dealt<RunGame>> {
  const { kind = 'own', challenge, door, onward } = start;
  if (held && onward) return { game: leaveWord(held) };
  if (held && door) return wordBehind(door.index, held, held.run, held, context);
  if (onward || door || (kind === 'challenge' && !challenge)) throw new Problem('gameGone');
  // A friend's link to today's run adds his score to her one try.
  if (held && kind === 'today' && standsOn(held, dayOf(context.date())))
    return { game: { ...held, toBeat: challenge?.toBeat } };
  const plan = challenge?.plan ?? (await planFor(start, context));
  const id = kind === 'today' ? `run-${plan.language}-${dateOf(Number(plan.day))}` : context.newId();
  const about = {
    kind,
    toBeat: challenge?.toBeat,
    unlocked: unlockedBy(deedsIn(context)),
    teaches: !context.progress[DEEDS_KEY],
  };
  return wordBehind(0, about, { id, plan, belt: [], past: [] }, undefined, context);
}

/** Today's run depends on nothing but the date and the language. */
async function planFor(start: RunStart, context: Context): Promise<Plan> {
  const language = (start.language ?? context.settings.language) as Language;
  const pack = await loadPack(language);
  const keys = keysByFrequency(pack, alphabetFor(language));
  if (start.kind === 'today') {
    const day = dayOf(context.date());
    const course = { seed: hashOf(`${dateOf(day)} ${language}`) >>> 0, grade: 0 };
    return { ...course, language, day, keys, stock: stockOf(course, CHARM_NAMES), words: wordsFor(course, pack) };
  }
  const course = {
    seed: Math.floor(context.random() * 2 ** 32),
    grade: Math.min(start.grade ?? 0, gradeOpen(context)),
  };
  const words = wordsFor(
    course,
    context.settings.pictured ? withPictures(pack) : pack,
    context.seen[`run-${language}`],
  );
  return { ...course, language, keys, stock: stockOf(course, unlockedBy(deedsIn(context))), words };
}

async function wordBehind(
  door: number,
  { kind, toBeat, unlocked, teaches }: Pick<RunGame, 'kind' | 'toBeat' | 'unlocked' | 'teaches'>,
  run: Run,
  previous: RunGame | undefined,
  context: Context,
): Promise<Dealt<RunGame>> {
  const { language } = run.plan;
  const entered = enter(
    run,
    previous,
    door,
    alphabetFor(language as Language),
    context.settings.keyboard === 'alphabetical',
  );
  const game: RunGame = { ...entered, mode: 'run', id: `${run.id}-${entered.step}`, kind, toBeat, unlocked, teaches };
  const deck = `run-${language}`;
  return {
    // In the duel the word is not settled, so there is nothing to tell yet.
    game: game.step === STEPS - 1 ? game : { ...game, ...(await toldOf(game, context)) },
    seen: { [deck]: [...(context.seen[deck] ?? []), game.round.word].slice(-REMEMBERED) },
  };
}

export async function toldOf({ round }: Game, { settings }: Context): Promise<Partial<Game>> {
  const language = round.alphabet.language as Language;
  const entry = (await loadPack(language)).find(({ word }) => word === wordOf(round));
  return entry ? explain(entry, language, settings.locale, settings.pictured) : {};
}
