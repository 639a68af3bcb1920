import type { Sample } from '../shared/sample';

export const samples: Sample[] = [{ name: 'Journey', start: { mode: 'journey' }, steps: ['Journey', /^Play stop/] }];
