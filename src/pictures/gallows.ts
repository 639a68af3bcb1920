import { CROW } from './crow';
import { face } from './face';
import { bend, inked, oval, ring } from './geometry';
import type { PartName } from './parts';
import type { Picture, Point, Shape, Stroke } from './picture';

function timber(name: PartName, points: Point[], layer: number, grain: string, details: Shape[] = []): Stroke {
  const width = name === 'brace' ? 3.6 : 5.4;
  return {
    name,
    points,
    colour: 'wood',
    width,
    layer,
    role: 'scenery',
    details: [{ path: grain, line: 'grain', width: 0.9 }, ...details],
  };
}

/** A part that comes with the stroke before it, unless there are lives enough. It then arrives in a puff of straw. */
function lesser(name: PartName, joint: string, layer: number, at: Point, ...details: Shape[]): Stroke {
  return { name, joint, points: [at], colour: 'straw', width: 0, layer, details, burst: { at, kind: 'straw' } };
}

const straw = (path: string): Shape => inked(path, 'straw', { width: 0.7 });

const HEAD: Stroke[] = [
  {
    name: 'head',
    joint: 'head',
    points: ring(42, 40, 9.4),
    colour: 'burlap',
    width: 1.4,
    filled: true,
    layer: 7,
    details: [
      { path: 'M51 36.5a9.7 9.7 0 0 1-12 12.7 13 13 0 0 0 12-12.7z', fill: 'wood', alpha: 0.3 },
      inked('M34.2 31l2.3-9q4-2.2 9.5-1.2l3.8 10z', 'plum', { joint: 'hat' }),
      { path: 'M35.3 27.7q6.6-1.5 13.2-.3l1 2.8h-14.8z', fill: 'coral', joint: 'hat' },
      { path: 'M42.5 22.7l2.6-.2.5 2.7-2.8.2z', fill: 'gold', joint: 'hat' },
      inked('M26.5 32.8q15-6.3 31-1-1.5 2-5 1.6-10.5-1.2-21 .8-3.5.4-5-1.4z', 'plum', { joint: 'hat' }),
    ],
  },
  lesser('face', 'head', 8, [42, 41], ...face(42, 40)),
  lesser('nose', 'head', 8, [42, 42], inked('M42 40.9l1.5 2.3h-3z', 'orange', { width: 0.5 })),
  lesser('stitches', 'head', 8, [35.6, 45], {
    path: 'M34.3 43.4l2.6 3.4m-2.5-1.6 1.5-1.2m-.5 2.7 1.5-1.2',
    line: 'bark',
    width: 0.45,
  }),
  lesser(
    'hair',
    'head',
    6.5,
    [42, 34],
    straw('M34 32l-6.5 2.5 3.5.8-4.5 3.7 4-.4-2.5 4.4 5-2.5zM50 32l6.5 2.5-3.5.8 4.5 3.7-4-.4 2.5 4.4-5-2.5z'),
    straw('M36 32l-1-5.5 3 2.5 1.5-5 2.5 4.2 3-4.4 1 5 3.2-2.3-1.2 5.5z'),
  ),
];

const BODY: Stroke[] = [
  {
    name: 'body',
    joint: 'figure',
    points: [
      [42, 55.5],
      [42, 64.5],
    ],
    colour: 'teal',
    width: 13,
    layer: 6,
    details: [{ path: 'M47 53q2.6 7 .5 14.5l-3 2.5q3.7-8 2.5-17z', fill: 'pine', alpha: 0.55 }],
  },
  lesser(
    'neckerchief',
    'figure',
    6,
    [42, 52],
    inked('M35.5 49.5q6.5 2.5 13 0l.3 2.3q-3.3 1.7-6.8 4.6-3.5-2.9-6.8-4.6z', 'coral', { width: 0.8 }),
  ),
  lesser('buttons', 'figure', 6, [40.2, 60], { path: oval(40.2, 58, 0.8) + oval(40.2, 62, 0.8), fill: 'ink' }),
  lesser(
    'patch',
    'figure',
    6,
    [45, 62],
    { path: 'M42.8 60.3l4.4-.5.5 4.5-4.5.4z', fill: 'gold' },
    { path: 'M44.2 59.4v1.4m1.7-1.6v1.4m.8 1.4h1.4m-6 .8h1.5m1.8 1v1.4', line: 'ink', width: 0.4 },
  ),
  lesser('belt', 'figure', 6, [42, 67.5], { path: 'M35.6 66.6q6.4 2.2 12.8 0', line: 'bark', width: 1.4 }),
  lesser(
    'straw',
    'figure',
    5.5,
    [42, 69],
    straw('M36 67l-2.3 6 3.6-1.8.7 3.8 2.5-3 1.5 3.5 1.6-3.5 2.6 3 .6-3.8 3.5 1.8-2.3-6z'),
  ),
];

/** `side` is -1 on the viewer's left and 1 on the right. */
function arm(name: PartName, side: number): Stroke[] {
  const x = (offset: number): number => 42 + side * offset;
  const hand = `M${x(11.5)} 65l${side * -1} 5.5 ${side * 2.2}-2 ${side * 1.3} 3.8 ${side * 1.3}-3.8 ${side * 2.7} 1.7 ${side * -2}-5.7z`;
  const cuff: Shape = { path: `M${x(11.5)} 64.4L${x(15.6)} 63.6`, line: 'pine', width: 1.1 };
  const points = bend([x(5), 54], [x(12), 56], [x(13.7), 64.5]);
  return [
    { name, joint: name, points, colour: 'teal', width: 4.6, layer: 5, details: [cuff] },
    lesser('hand', name, 4.5, [x(14), 67], straw(hand)),
  ];
}

function leg(name: PartName, side: number): Stroke[] {
  const x = (offset: number): number => 42 + side * offset;
  const boot = `M${x(2.6)} 82.5h${side * 5.2}q${side * 4.4} .6 ${side * 4.4} 4.2h${side * -9.6}z`;
  const knee: Shape = { path: `M${x(3.8)} 76h${side * 2.5}v2.6h${side * -2.5}z`, fill: side < 0 ? 'ice' : 'coral' };
  return [
    { name, joint: name, points: bend([x(3.2), 68], [x(5.6), 75], [x(5.2), 82]), colour: 'denim', width: 5, layer: 4 },
    lesser('patch', name, 4, [x(5), 77], knee),
    lesser('boot', name, 4, [x(6), 84], inked(boot, 'bark')),
  ];
}

export const GALLOWS: Picture = {
  strokes: [
    timber(
      'base',
      [
        [14, 96.5],
        [90, 96.5],
      ],
      3,
      'M17 95.5h12m5 0h20m8 0h6m14 0h6',
      [
        { path: 'M24 97.8h14m14 0h18', line: 'bark', width: 0.6 },
        { path: oval(78, 96.5, 0.8), fill: 'ink' },
      ],
    ),
    timber(
      'post',
      [
        [78, 95],
        [78, 15],
      ],
      1,
      'M77 24v14m0 5v8m0 8v18m0 4v7',
      [{ path: `M79.4 34v18m0 16v16${oval(78.7, 59, 0.8, 1.8)}`, line: 'bark', width: 0.6 }],
    ),
    timber(
      'beam',
      [
        [85, 15.5],
        [32, 15.5],
      ],
      2,
      'M33 14.5h5m9 0h14m4 0h8',
      [{ path: 'M50 16.8h9m8 0h6', line: 'bark', width: 0.6 }, { path: oval(78, 15.5, 0.8), fill: 'ink' }, ...CROW],
    ),
    timber(
      'brace',
      [
        [77, 33],
        [61, 17],
      ],
      0,
      'M65.5 20.7l8 8',
    ),
    {
      name: 'rope',
      joint: 'rope',
      points: [[42, 14], [42, 31], ...ring(42, 35.5, 3.3, 4.5)],
      colour: 'burlap',
      width: 1.5,
      layer: 3,
      role: 'scenery',
      details: [
        { path: 'M41.3 20.5l1.4 1m-1.4 1.5 1.4 1m-1.4 1.5 1.4 1', line: 'bark', width: 0.45 },
        inked('M40.3 28h3.4v1.7h-3.4zm0 1.7h3.4v1.7h-3.4z', 'burlap', { width: 0.7 }),
        inked('M39.8 12.2h2.2v6.8h-2.2zm2.2 0h2.2v6.8h-2.2z', 'burlap', { width: 0.7, joint: 'knot' }),
        inked('M41.2 19l-.9 3.8 1.2-.9.6 1.7.6-1.7 1.1.8-1-3.7z', 'burlap', { width: 0.6, joint: 'stub' }),
      ],
    },
    ...HEAD,
    ...BODY,
    ...arm('leftArm', -1),
    ...arm('rightArm', 1),
    ...leg('leftLeg', -1),
    ...leg('rightLeg', 1),
  ],
  joints: {
    knot: { at: [42, 15] },
    stub: { at: [42, 19], hidden: true },
    swing: { at: [42, 16] },
    rope: { at: [42, 16], parent: 'swing' },
    figure: { at: [42, 86], parent: 'swing' },
    head: { at: [42, 49], parent: 'figure' },
    hat: { at: [42, 31], parent: 'head' },
    eyes: { at: [42, 39.5], parent: 'head' },
    pupils: { at: [42, 39.5], parent: 'eyes' },
    leftArm: { at: [37, 54], parent: 'figure' },
    rightArm: { at: [47, 54], parent: 'figure' },
    leftLeg: { at: [39, 68], parent: 'figure' },
    rightLeg: { at: [45, 68], parent: 'figure' },
    crow: { at: [68, 12] },
    crowHead: { at: [64.5, 4], parent: 'crow' },
    wing: { at: [66.5, 5.5], parent: 'crow' },
    loot: { at: [63, -1], parent: 'crowHead', hidden: true },
  },
  hats: { hat: { at: [42, 32.5], scale: 1 }, loot: { at: [63.2, -1], scale: 0.5 } },
  body: { feet: [42, 87], height: 68 },
  lastLife: {
    crow: { x: -11, turn: -22 },
    crowHead: { turn: -12 },
    wing: { turn: -25 },
    leftArm: { turn: 22 },
    rightArm: { turn: -22 },
  },
};
