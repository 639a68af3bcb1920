import type { Sample } from '../shared/sample';

export const samples: Sample[] = [{ name: 'Daily', start: { mode: 'daily' }, steps: ['Daily'] }];
