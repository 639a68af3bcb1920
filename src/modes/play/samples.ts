import type { Sample } from '../shared/sample';

export const samples: Sample[] = [{ name: 'Play', start: { mode: 'play' }, steps: ['Play'] }];
