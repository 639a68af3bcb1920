import type { Card } from '../../app/contract';
import { english } from './messages/card';

export const card: Card<typeof english> = {
  name: 'first',
  order: 80,
  needsPacks: true,
  load: async () => (await import('.')).feature,
  english,
  player: {
    label: (t) => t.firstWords,
    hint: (t) => t.firstWordsHint,
    settings: { picture: 'balloons', keyboard: 'alphabetical', smallLetters: true },
  },
};
