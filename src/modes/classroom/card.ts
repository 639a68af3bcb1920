import type { Card } from '../../app/contract';
import { english } from './messages/card';

export const card: Card<typeof english> = {
  name: 'class',
  order: 60,
  load: async () => (await import('.')).feature,
  english,
  menu: {
    icon: 'M4 4.5h16v11H4zM8.5 20.5l2-5m5 5l-2-5M8 9h5',
    label: (t) => t.classroom,
    opens: 'dialog',
    place: 'teaching',
  },
  // The menu leads back to a lesson that is waiting.
  isWanted: ({ games }) => 'class' in games,
};
