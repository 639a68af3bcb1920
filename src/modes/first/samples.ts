import type { Sample } from '../shared/sample';

export const samples: Sample[] = [
  { name: 'First words', start: { mode: 'first' }, last: true, steps: [/^Words:/, /^First words/, 'Play'] },
];
