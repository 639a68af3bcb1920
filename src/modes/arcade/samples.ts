import type { Sample } from '../shared/sample';

export const samples: Sample[] = [
  { name: 'Arcade', start: { mode: 'arcade', relaxed: false }, steps: ['Arcade', /^Against the clock/] },
];
