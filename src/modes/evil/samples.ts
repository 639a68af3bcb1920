import type { Sample } from '../shared/sample';

export const samples: Sample[] = [{ name: 'Evil', start: { mode: 'evil', level: 'easy' }, steps: ['Evil', /^Easy/] }];
