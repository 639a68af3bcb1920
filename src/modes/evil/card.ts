import type { Card } from '../../app/contract';
import { english } from './messages/card';

export const card: Card<typeof english> = {
  name: 'evil',
  order: 40,
  needsPacks: true,
  load: async () => (await import('.')).feature,
  english,
  menu: {
    icon: 'M5 4l3.5 3.5q3.5-1.6 7 0L19 4v9a7 7 0 0 1-14 0zM8.5 11.5l1.7 1m5.3-1l-1.7 1M9.5 16q2.5 1.4 5 0',
    label: (t) => t.evil,
    opens: 'dialog',
    place: 'alone',
  },
};
