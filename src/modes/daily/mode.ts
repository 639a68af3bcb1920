import * as v from 'valibot';
import { explain } from '../../content/clues';
import { alphabetFor } from '../../content/languages';
import { isOver, isWon } from '../../core/game';
import { newRound } from '../../core/round';
import { CLASSIC } from '../../core/rules';
import { defineMode } from '../mode';
import { categoryCandidates } from '../shared/deal';
import * as schemas from '../shared/schemas';
import { type DailyGame, dateOf, dayOf, stillStands } from './rules';

const day = schemas.whole(-1e6, 1e6);

/** Its progress is the days that were won in one language. */
export const daily = defineMode<DailyGame, object, never, number[]>({
  schema: v.object({ ...schemas.game, mode: v.literal('daily'), day }),
  slot: (_, language) => `daily-${language}`,
  next: () => ({}),
  resumes: (held, _, { date }) => stillStands(held, dayOf(date())),
  async deal(_, _previous, { settings: { language, locale }, date }) {
    const day = dayOf(date());
    const entry = await (await import('../../content/schedules')).dailyEntry(language, day);
    const round = newRound(entry.word, alphabetFor(language), CLASSIC);
    const told = { category: entry.category, ...(await explain(entry, language, locale)) };
    return { game: { mode: 'daily', id: `daily-${language}-${dateOf(day)}`, day, round, level: 'hard', ...told } };
  },
  help: () => ({ clue: 'withheld', charged: false }),
  view: (_, { score, combo }, t) => ({ title: t.daily, points: score?.total ?? 0, combo }),
  merge(ours, theirs) {
    if (theirs.day !== ours.day) return theirs.day > ours.day ? theirs : ours;
    return isOver(theirs) && !isOver(ours) ? theirs : ours;
  },
  progress: {
    group: 'days',
    key: ({ round }) => round.alphabet.language,
    schema: v.array(day),
    finish: (game, days) => (isWon(game) ? [...(days ?? []), game.day] : days),
    merge: (ours, theirs) => [...new Set([...ours, ...theirs])],
  },
  candidates: categoryCandidates,
});
