import * as v from 'valibot';
import type { Card } from '../../app/contract';
import { kind, whole } from '../../app/storage/schemas';
import { isOver } from '../../core/game';
import { DAYS, dayOf } from '../shared/days';
import { CALENDAR_ICON, dailyStreak, daysWon } from './days';
import { english } from './messages/card';

export const card: Card<typeof english> = {
  name: 'daily',
  order: 30,
  needsPacks: true,
  load: async () => (await import('.')).feature,
  english,
  progress: { days: kind(v.array(whole(-DAYS, DAYS)), (ours, theirs) => [...new Set([...ours, ...theirs])]) },
  menu: {
    icon: CALENDAR_ICON,
    label: (t) => t.daily,
    opens: 'game',
    // A tick once today's word is played, and the streak while it lives.
    badge({ date, games, progress, settings: { language } }, t) {
      const [today, won, held] = [dayOf(date()), daysWon(progress, language), games[`daily-${language}`]];
      const done = won.includes(today) || (held && 'day' in held && held.day === today && isOver(held));
      const streak = dailyStreak(won, done ? today : today - 1);
      const sign = [done && '✓', streak > 0 && streak].filter(Boolean).join(' ');
      const said = [done && t.playedToday, streak > 0 && t.dailyStreak(streak)].filter(Boolean).join('. ');
      return sign ? { sign, said } : undefined;
    },
  },
};
