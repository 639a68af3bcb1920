import type { Card } from '../../app/contract';
import { kind } from '../../app/storage/schemas';
import { dayOf } from '../shared/days';
import { agenda, agendaIn, dueBy } from './agenda';
import { english } from './messages/card';
import { hears, MET, met } from './met';

const REVIEW_ICON = 'M19.5 12a7.5 7.5 0 1 1-2.4-5.5M18 2.8v4.4h-4.4M12 8v4.3l2.7 1.7';

export const card: Card<typeof english> = {
  name: 'review',
  order: 75,
  load: async () => (await import('.')).feature,
  english,
  progress: { met: kind(met), review: kind(agenda) },
  hears,
  isUntidy: (context) =>
    (agendaIn(context)?.epoch ?? context.epoch) !== context.epoch ||
    Object.keys(context.progress).some((key) => key.startsWith(MET)),
  menu: {
    icon: REVIEW_ICON,
    label: (t) => t.review,
    opens: 'game',
    place: 'field',
    badge(context, t) {
      const due = dueBy(context, dayOf(context.date()));
      return due > 0 ? { sign: String(due), said: t.dueWords(due) } : undefined;
    },
  },
};
