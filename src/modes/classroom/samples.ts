import type { Sample } from '../shared/sample';

export const samples: Sample[] = [
  {
    name: 'Classroom',
    start: { mode: 'class', list: 'pets', teams: 3, picture: 'balloons' },
    steps: ['Classroom', 'Start'],
  },
];
