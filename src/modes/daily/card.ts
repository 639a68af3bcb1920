import * as v from 'valibot';
import type { Card } from '../../app/contract';
import { kind, whole } from '../../app/storage/schemas';
import { DAYS, dayOf } from '../shared/days';
import { CALENDAR_ICON, dailyStreak, daysWon, isDone } from './days';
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
    place: 'alone',
    // A tick once today's word is played, and the streak while it lives.
    badge(context, t) {
      const [today, won] = [dayOf(context.date()), daysWon(context.progress, context.settings.language)];
      const done = isDone(context, today);
      const streak = dailyStreak(won, done ? today : today - 1);
      const sign = [done && '✓', streak > 0 && streak].filter(Boolean).join(' ');
      const said = [done && t.playedToday, streak > 0 && t.dailyStreak(streak)].filter(Boolean).join('. ');
      return sign ? { sign, said } : undefined;
    },
  },
};
