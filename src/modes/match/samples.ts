import type { Sample } from '../shared/sample';

export const samples: Sample[] = [
  {
    name: 'Two players',
    start: { mode: 'match', entry: { word: 'piano', clue: 'It has keys' } },
    steps: ['Two players', ['Secret word', 'otter'], 'Start'],
  },
];
