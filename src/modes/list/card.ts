import type { Card } from '../../app/contract';
import { english } from './messages/card';
import { tries } from './tries';

export const card: Card<typeof english> = {
  name: 'list',
  order: 70,
  load: async () => (await import('.')).feature,
  english,
  menu: {
    icon: 'M9 6.5h11M9 12h11M9 17.5h11M4.5 6.5v.1m0 5.4v.1m0 5.4v.1',
    label: (t) => t.myLists,
    opens: 'dialog',
    place: 'teaching',
  },
  progress: { tries },
  // Each list shows its own game as waiting.
  waits: () => false,
  link: /^#(?:play|result[=%])/,
  deviceLink: /^#result/,
  // The menu leads back to a list that came in a link.
  isWanted: ({ games }) => Object.values(games).some((game) => 'visiting' in game && game.visiting),
};
