import type { Card } from '../../app/contract';
import { english } from './messages/card';

export const card: Card<typeof english> = {
  name: 'arcade',
  order: 20,
  load: async () => (await import('.')).feature,
  english,
  menu: { icon: 'M13.5 3L5.5 13.5H11L10 21l8.5-10.5H13z', label: (t) => t.arcade, opens: 'dialog', place: 'alone' },
};
