import * as v from 'valibot';
import { defineMode } from '../../app/contract';
import * as schemas from '../../app/storage/schemas';
import { explain } from '../../content/clues';
import { alphabetFor } from '../../content/languages';
import { isOver, isWon } from '../../core/game';
import { newRound } from '../../core/round';
import { CLASSIC } from '../../core/rules';
import { shippedCandidates } from '../shared/candidates';
import { DAYS, dayOf } from '../shared/days';
import { daysWon } from './days';
import type { DailyMessages } from './messages/en';
import { type DailyGame, dayName, inTime, movesOn, roundId, stillStands, withTries } from './rules';

const day = schemas.whole(-DAYS, DAYS);

/** A start names a missed day, or plays today's word. Its progress is the days that were won in one language. */
export const mode = defineMode<DailyGame, { day?: number }, DailyMessages>({
  schema: v.object({
    ...schemas.game,
    mode: v.literal('daily'),
    day,
    late: v.optional(v.boolean()),
    tries: v.optional(v.array(v.object({ day, moves: v.array(schemas.move) }))),
  }),
  slot: ({ day }, language) => `${day === undefined ? '' : 'past-'}daily-${language}`,
  next: ({ late, day }) => (late ? { day } : {}),
  resumes: (held, { day }, { date, games }) =>
    (held.late ? held.day === day : stillStands(held, dayOf(date()))) &&
    movesOn(held.day, held.round.alphabet.language, games).length === held.round.moves.length,
  expired: (game, { date }) => !game.late && !stillStands(game, dayOf(date())),
  async deal(start, previous, { settings: { language, locale }, date, games }) {
    const day = start.day ?? dayOf(date());
    const late = start.day !== undefined || undefined;
    const entry = await (await import('../../content/schedules')).dailyEntry(language, day);
    const played = withTries(
      newRound(entry.word, alphabetFor(language), CLASSIC),
      day,
      movesOn(day, language, games),
      previous,
    );
    const told = { category: entry.category, ...(await explain(entry, language, locale)) };
    return { game: { mode: 'daily', id: roundId(language, day), day, late, ...played, ...told } };
  },
  help: () => ({ clue: 'withheld' }),
  view: ({ day }, { score, combo }, t, locale) => ({
    title: `${t.daily} · ${dayName(day, locale).replaceAll(' ', '\u00a0')}`,
    points: score?.total ?? 0,
    combo,
  }),
  merge(ours, theirs) {
    if (theirs.day !== ours.day) return theirs.day > ours.day ? theirs : ours;
    return isOver(theirs) && !isOver(ours) ? theirs : ours;
  },
  finish(game, { progress, date }) {
    const { language } = game.round.alphabet;
    const counts = isWon(game) && !game.late && inTime(game.day, dayOf(date()));
    return counts ? { [`days/${language}`]: [...daysWon(progress, language), game.day] } : {};
  },
  candidates: shippedCandidates,
});
