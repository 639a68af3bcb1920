import { oval } from './geometry';
import type { Mood, Shape } from './picture';

const AWAKE: Mood[] = ['calm', 'glad', 'worried', 'scared'];

/** Eyes, brows, cheeks and mouth in every mood, for a head of radius 10 centred on x, y. */
export function face(x: number, y: number): Shape[] {
  const both = (side: (sign: number) => string): string => side(-1) + side(1);
  const line = (path: string, ...moods: Mood[]): Shape => ({ path, line: 'ink', width: 0.85, moods });
  const brows = (outer: number, inner: number): string =>
    both((s) => `M${x + s * 6} ${y - outer}L${x + s * 2.2} ${y - inner}`);
  const lids = (curve: number): string => both((s) => `M${x + s * 3.9 - 2.1} ${y - 0.4}q2.1 ${curve} 4.2 0`);
  return [
    { path: both((s) => oval(x + s * 6.4, y + 3.4, 1.9, 1.3)), fill: 'coral', alpha: 0.45 },
    {
      path: both((s) => oval(x + s * 3.8, y - 0.9, 2.6, 2.9)),
      fill: 'white',
      line: 'ink',
      width: 0.55,
      joint: 'eyes',
      moods: AWAKE,
    },
    {
      path: both((s) => oval(x + s * 3.6, y - 0.7, 1.45)),
      fill: 'ink',
      joint: 'pupils',
      moods: ['calm', 'glad', 'worried'],
    },
    { path: both((s) => oval(x + s * 3.6, y - 0.9, 0.9)), fill: 'ink', joint: 'pupils', moods: ['scared'] },
    { path: both((s) => oval(x + s * 3.6 + 0.5, y - 1.3, 0.45)), fill: 'white', joint: 'pupils', moods: AWAKE },
    line(lids(-3.2), 'won'),
    line(lids(2.4), 'lost'),
    line(brows(4.2, 5.4), 'worried', 'scared', 'lost'),
    line(`M${x - 2.6} ${y + 5.2}q2.6 1.9 5.2 0`, 'calm'),
    line(`M${x - 3} ${y + 6.2}q1-1.3 2-.3t2 0t2 .3`, 'worried'),
    line(`M${x - 1.5} ${y + 6.3}q1.5-.9 3 0`, 'lost'),
    { path: oval(x, y + 6.3, 1.6, 1.9), fill: 'ink', moods: ['scared'] },
    { path: `M${x - 3.5} ${y + 4.2}q3.5 .9 7 0q-.4 4.3-3.5 4.3t-3.5-4.3z`, fill: 'ink', moods: ['glad', 'won'] },
    { path: oval(x, y + 7.2, 1.7, 0.95), fill: 'coral', moods: ['glad', 'won'] },
    {
      path: `M${x + 14.5} ${y - 4}q3.2 5 0 5.4q-3.2-.4 0-5.4z`,
      fill: 'ice',
      line: 'ink',
      width: 0.5,
      moods: ['scared'],
    },
  ];
}
