import type { Card } from '../../app/contract';
import { english } from './messages/card';

export const card: Card<typeof english> = {
  name: 'match',
  order: 50,
  load: async () => (await import('.')).feature,
  english,
  menu: {
    icon: 'M9 5a3 3 0 1 0 .01 0M3 19.5q0-5 6-5t6 5M16 5.3q4 2.7 0 5.4M18 14.8q3 1 3 4.7',
    label: (t) => t.twoPlayers,
    opens: 'dialog',
    place: 'together',
  },
};
