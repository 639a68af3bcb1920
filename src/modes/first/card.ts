import type { Card } from '../../app/contract';

export const card: Card = {
  name: 'first',
  order: 80,
  load: async () => (await import('.')).feature,
  isMain: ({ firstWords }) => firstWords,
};
