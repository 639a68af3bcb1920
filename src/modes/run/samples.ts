import type { Sample } from '../shared/sample';

export const samples: Sample[] = [
  { name: 'Run', start: { mode: 'run' }, steps: ['Arcade', /^Run/] },
  { name: 'Today’s run', start: { mode: 'run', kind: 'today' }, steps: ['Arcade', /^Today’s run/] },
];
