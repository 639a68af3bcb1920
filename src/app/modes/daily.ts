import { explain } from '../../content/clues';
import { alphabetFor } from '../../content/languages';
import { dateOf, dayOf, stillStands } from '../../core/daily';
import { newRound } from '../../core/round';
import { CLASSIC } from '../../core/rules';
import type { Mode } from './mode';

export const daily: Mode<'daily'> = {
  resumes: (held, _start, _state, world) => stillStands(held, dayOf(world.date())),
  async deal(_start, _previous, { settings: { language, locale } }, world) {
    const day = dayOf(world.date());
    const entry = await (await import('../../content/schedules')).dailyEntry(language, day);
    const round = newRound(entry.word, alphabetFor(language), CLASSIC);
    const told = { category: entry.category, ...(await explain(entry, language, locale)) };
    return { game: { mode: 'daily', id: `daily-${language}-${dateOf(day)}`, day, round, level: 'hard', ...told } };
  },
};
