import type { Sample } from '../shared/sample';

const lost = { source: 'en', words: [{ word: 'giraffe' }, { word: 'penguin' }], grade: 1, joins: true, at: 0 };

export const samples: Sample[] = [
  {
    name: 'Review',
    start: { mode: 'review' },
    needs: { 'live/met/lost': lost },
    steps: ['Play', 'Give up', 'Give up', 'Menu', 'Review'],
  },
];
