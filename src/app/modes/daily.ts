import { explain } from '../../content/clues';
import { alphabetFor } from '../../content/languages';
import { dateOf, dayOf } from '../../core/daily';
import { newRound } from '../../core/round';
import { CLASSIC } from '../../core/rules';
import { underWay } from '../games';
import type { Mode } from './mode';

export const daily: Mode<'daily'> = {
  // Flying west can turn the date back by a day, which must not deal yesterday's word again.
  resumes: (held, _start, _state, world) => underWay(held) || [0, 1].includes(held.day - dayOf(world.date())),
  async deal(_start, _previous, { settings: { language, locale } }, world) {
    const day = dayOf(world.date());
    const entry = await (await import('../../content/schedules')).dailyEntry(language, day);
    const round = newRound(entry.word, alphabetFor(language), CLASSIC);
    const told = { category: entry.category, ...(await explain(entry, language, locale)) };
    return { game: { mode: 'daily', id: `daily-${language}-${dateOf(day)}`, day, round, level: 'hard', ...told } };
  },
};
