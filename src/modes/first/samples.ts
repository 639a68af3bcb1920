import type { Sample } from '../shared/sample';

export const samples: Sample[] = [
  {
    name: 'First words',
    start: { mode: 'first' },
    last: true,
    steps: ['Players', 'New player', ['Name', 'Theo'], ['First words', true], 'Save', 'Theo', 'Play'],
  },
];
