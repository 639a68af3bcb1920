import { inked, oval } from './geometry';
import type { Shape } from './picture';

/** The crow, on top of the gallows. `loot` is the hat that it takes. */
export const CROW: Shape[] = [
  { path: 'M66.5 9v3.4m-1.6 0h2.4M69.6 9v3.4m-1.6 0h2.4', line: 'gold', width: 0.8, joint: 'crow' },
  inked('M62.5 4.5q6-3 10.5 .8l7-2.3-2 2.8 2.4.6-6.4 2.4q-3.5 2.8-8 1.4t-3.5-5.7z', 'violet', { joint: 'crow' }),
  inked('M60.2-.2l-5.4 2.3 5.4 1.5z', 'gold', { joint: 'crowHead', width: 0.6 }),
  inked(`${oval(63.2, 1.4, 3.7)}M63.2-2.2l1-2 .7 1.9 1.7-1-.5 2.2`, 'violet', { joint: 'crowHead' }),
  { path: oval(62.2, 0.7, 1.4), fill: 'white', joint: 'crowHead' },
  { path: oval(61.8, 0.9, 0.7), fill: 'ink', joint: 'crowHead' },
  { path: 'M60.3-1l3.4-.9', line: 'ink', width: 1, joint: 'crowHead', moods: ['scared', 'worried'] },
  inked('M66 5.2q4.5-2 9 1.6-5.5 4-9-1.6z', 'denim', { joint: 'wing', width: 0.6 }),
  inked('M59.4-1.5l1.2-6.5 5-.5 1.8 6.5z', 'plum', { joint: 'loot', width: 0.7 }),
  { path: 'M60.2-3.2l6.4-.4', line: 'coral', width: 1.3, joint: 'loot' },
  inked('M55.5-.9q7.5-3.4 15.5-.9-7.5 2.2-15.5.9z', 'plum', { joint: 'loot', width: 0.7 }),
];
