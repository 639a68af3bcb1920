import { face } from './face';
import { inked, oval, ring } from './geometry';
import type { Colour } from './palette';
import type { Picture, Point, Shape, Stroke } from './picture';

/** In the order that they go. */
const BUNCH: [x: number, y: number, colour: Colour][] = [
  [24, 25, 'teal'],
  [76, 25, 'orange'],
  [35, 10, 'gold'],
  [65, 10, 'denim'],
  [40, 27, 'lilac'],
  [57, 24, 'coral'],
];

/** Smaller ones, for a round with more lives, in the order that they are added. The first thirteen are behind the bunch. */
// biome-ignore format: they go in pairs
const SPARE_PLACES: Point[] = [
  [50, 5], [27, 43], [73, 43], [13, 37], [87, 37], [20, 8], [80, 8], [9, 21], [91, 21], [15, 51], [85, 51], [7, 5],
  [93, 5], [31, 22], [68, 23], [49, 17], [20, 34], [80, 34], [37, 36], [63, 35],
];
const SPARE_COLOURS: Colour[] = ['coral', 'gold', 'teal', 'denim', 'lilac', 'orange', 'cream'];

const ALL = [
  ...BUNCH,
  ...SPARE_PLACES.map(([x, y], index): (typeof BUNCH)[number] => [
    x,
    y,
    SPARE_COLOURS[index % SPARE_COLOURS.length] ?? 'cream',
  ]),
];

function balloon([x, y, colour]: (typeof BUNCH)[number], index: number): Stroke {
  const [joint, isSpare] = [`balloon${index}`, index >= BUNCH.length];
  const corner = x < 50 ? 36.5 : 63.5;
  const scale = isSpare ? 0.78 : 1;
  const placement = { at: [x, y], scale } as const;
  const knot = y + 11 * scale;
  const details: Shape[] = [
    {
      path: `M${x} ${knot}Q${(x + corner) / 2 + 1} ${Math.min(65, y + 28)} ${corner} 63`,
      line: 'wood',
      width: 0.7 * scale,
      joint: 'craft',
      behind: true,
    },
    inked('M0 9.5l-1.8 3h3.6z', colour, { behind: true, width: 0.7, placement }),
    { path: 'M-5.4-1.5q.4-4.4 3.8-5.4', line: 'white', width: 1.5, alpha: 0.75, placement },
    { path: 'M7.4-4A8.4 9.9 0 0 1-4 8.6A12 13 0 0 0 7.4-4z', fill: 'ink', alpha: 0.16, placement },
  ];
  return {
    name: 'balloon',
    role: isSpare ? 'spare' : undefined,
    joint,
    points: ring(x, y, 8 * scale, 9.5 * scale),
    colour,
    width: 1,
    filled: true,
    layer: isSpare && index < BUNCH.length + 13 ? -index : index,
    details,
    exit: { [joint]: { wide: -1, tall: -1 }, craft: { y: isSpare ? 0 : 2.2 } },
    burst: { at: [x, y + (isSpare ? 0 : index * 2.2)], kind: 'shred' },
  };
}

const STROKES = ALL.map(balloon);

function arm(joint: string, side: number): Shape[] {
  const path = `M${50 + side * 7} 65l${side * 9.5}-4.5`;
  return [
    { path, line: 'ink', width: 5.6, joint },
    { path, line: 'teal', width: 3.8, joint },
    inked(oval(50 + side * 18, 59.8, 2.4), 'wood', { joint }),
  ];
}

const PROPS: Shape[] = [
  inked('M20 99q2-8 14-8.5l-1-2.5 4 2q5-2 12-1.5l2-2 1.5 2.2q7 0 12 1.5l3.5-2-1 2.5q11 1 13 8.3z', 'amber', {
    behind: true,
  }),
  ...arm('leftArm', -1),
  ...arm('rightArm', 1),
  inked('M41 68q0-8 9-8t9 8z', 'teal', { joint: 'craft' }),
  inked(oval(39, 53, 3.8) + oval(61, 53, 3.8), 'feather', { joint: 'head' }),
  inked(oval(50, 52, 10.2), 'grain', { joint: 'head' }),
  ...face(50, 52.5).map((shape) => ({ joint: 'head', ...shape })),
  { path: 'M49 55.2q1 .9 2 0', line: 'bark', width: 0.6, joint: 'head' },
  inked('M39.3 49q.2-9.5 10.7-9.5T60.7 49q-10.7-5.5-21.4 0z', 'berry', { joint: 'cap' }),
  inked(oval(46.2, 42.6, 3.1, 2.6) + oval(53.8, 42.6, 3.1, 2.6), 'ice', { joint: 'cap' }),
  inked('M36.5 67h27l-2.2 10.5q-.4 1.5-2 1.5H40.7q-1.6 0-2-1.5z', 'wood', { joint: 'craft' }),
  { path: 'M39 71.3h22M40 75h20M44 69v9m6-9v9m6-9v9', line: 'bark', width: 0.6, joint: 'craft' },
  inked('M36.5 64.2h27a2 2 0 0 1 0 4h-27a2 2 0 0 1 0-4z', 'grain', { joint: 'craft' }),
  inked(
    'M16 99.5q3-6 12-6.5l1-2.5 3 3q6-1.5 12 0l3-2 1 2.5q7-1.5 13 0l3.5-2.5.5 3q5-2 8-.5l3-1.5v2.5q6 1 8 4.5z',
    'straw',
  ),
  { path: 'M27 96l-1.5 2m10.5-2-.6 2m9.6-1.6v2m10-2 .4 2m9.2-2 1 2m8.4-1.8 1.5 1.8', line: 'amber', width: 0.8 },
];

export const BALLOONS: Picture = {
  takenAway: { ms: 170 },
  props: PROPS,
  strokes: [...STROKES.slice(BUNCH.length).reverse(), ...STROKES.slice(0, BUNCH.length)],
  joints: {
    craft: { at: [50, 30] },
    head: { at: [50, 62], parent: 'craft' },
    cap: { at: [50, 46], parent: 'head' },
    eyes: { at: [50, 52], parent: 'head' },
    pupils: { at: [50, 52], parent: 'eyes' },
    leftArm: { at: [43, 65], parent: 'craft' },
    rightArm: { at: [57, 65], parent: 'craft' },
    ...Object.fromEntries(
      ALL.map(([x, y], index) => [`balloon${index}`, { at: [x, y + 11], parent: 'craft' } as const]),
    ),
  },
  hats: { cap: { at: [50, 45.5], scale: 1.05 } },
  body: { feet: [50, 79], height: 74 },
  lastLife: { craft: { turn: 5 }, leftArm: { turn: 25 }, rightArm: { turn: -25 } },
};
