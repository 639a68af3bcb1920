import type { Sample } from '../shared/sample';

export const samples: Sample[] = [
  {
    name: 'My lists',
    start: { mode: 'list', list: 'pets' },
    steps: [
      'My lists',
      'New list',
      [/^Name$/, 'Space'],
      ['Words, with clues', 'comet - an icy visitor\norbit - a path around a star'],
      'Save',
      'Play',
    ],
  },
];
