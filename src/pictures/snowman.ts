import { face } from './face';
import { bend, inked, oval, ring } from './geometry';
import type { Picture, Point, Pose, Shape, Stroke } from './picture';

const GONE = { wide: -1, tall: -1 };
const SPREAD: Pose = { puddle: { wide: 0.55, tall: 0.4 } };

function ball(joint: string, y: number, radius: number, layer: number, exit: Pose, details: Shape[] = []): Stroke {
  const r = radius + 0.4;
  const shade: Shape = {
    path: `M${50 + r * 0.87} ${y - r / 2}A${r} ${r} 0 0 1 ${50 - r / 2} ${y + r * 0.87}A${r * 1.25} ${r * 1.25} 0 0 0 ${50 + r * 0.87} ${y - r / 2}z`,
    fill: 'frost',
  };
  const melts = { ...exit, ...SPREAD, [joint]: { wide: -0.35, tall: -1 } };
  const burst = { at: [50, 86], kind: 'drip' } as const;
  return {
    name: 'snow',
    joint,
    points: ring(50, y, radius),
    colour: 'white',
    width: 1,
    filled: true,
    layer,
    details: [shade, ...details],
    exit: melts,
    burst,
  };
}

/** `side` is -1 on the viewer's left and 1 on the right. */
function twig(joint: string, side: number): Stroke {
  const x = (offset: number): number => 50 + side * offset;
  const mitten = inked(`${oval(x(26.4), 42.4, 1.6, 2.2)}${oval(x(30.5), 44, 3.4, 3.9)}`, 'coral');
  const cuff = inked(oval(x(28), 47.4, 2.5, 1.6), 'cream', { width: 0.7 });
  const exit = { [joint]: { ...GONE, turn: side * 80, y: 14 } };
  return {
    name: 'twig',
    joint,
    points: bend([x(11), 54], [x(22), 55], [x(28), 47]),
    colour: 'bark',
    width: 1.8,
    layer: 0,
    details: [mitten, cuff],
    exit,
    burst: { at: [x(20), 54], kind: 'drip' },
  };
}

const SCARF: Stroke = {
  name: 'scarf',
  joint: 'scarf',
  points: [...bend([40, 44.5], [50, 50], [60, 44.5]), ...bend([57, 46], [60, 52], [58.5, 59])],
  colour: 'teal',
  width: 4,
  layer: 3,
  details: [{ path: 'M43.5 44.8l-1 2.6m6-1.3-.3 2.8m5-3 .5 2.7m3.9 4.4h2.8m-2.8 3.4h2.8', line: 'cream', width: 1.1 }],
  exit: { scarf: { ...GONE, x: 26, y: -6, turn: -70 } },
  burst: { at: [54, 48], kind: 'drip' },
};

/** Places in a pile, by row and along it, in an order that keeps it a pile however few there are. */
const PILE = ['00', '01', '10', '02', '11', '20', '03', '12', '21', '30'];

/** Snowballs, in two piles beside him. The top ones melt first. */
const SNOWBALLS = PILE.flatMap(([row, along]) =>
  [-1, 1].map((side): Point => [50 + side * (22.5 + 7.7 * (Number(along) + Number(row) / 2)), 90 - 6.6 * Number(row)]),
)
  .map(([x, y], index): Stroke => {
    const joint = `snowball${index}`;
    const shade: Shape = {
      path: `M${x + 3.3} ${y - 1.6}A3.7 3.7 0 0 1 ${x - 1.6} ${y + 3.3}A5 5 0 0 0 ${x + 3.3} ${y - 1.6}z`,
      fill: 'frost',
    };
    return {
      name: 'snowball',
      role: 'spare',
      joint,
      points: ring(x, y, 3.4),
      colour: 'white',
      width: 0.6,
      filled: true,
      layer: -1,
      details: [shade],
      exit: { [joint]: { wide: 0.3, tall: -1, y: 7 } },
      burst: { at: [x, y], kind: 'drip' },
    };
  })
  .reverse();

const PROPS: Shape[] = [
  inked('M4 99q5-9 20-8 26-4 52 0 16-1 20 8-46 2.5-92 0z', 'frost', { behind: true }),
  { path: 'M10 96.5q6-4 14-3.4m54 0q7-.4 11 3', line: 'white', width: 1.4, behind: true },
  inked('M36 95q0-2.4 7-2.6t14 0 7 2.6-7 2.5-14 0-7-2.5z', 'ice', { joint: 'puddle', behind: true, width: 0.35 }),
  ...face(50, 34).map((shape) => ({ joint: 'face', ...shape })),
  inked('M49.6 34.8q-1.2 1.5 0 3l9.4.2z', 'orange', { joint: 'face', width: 0.55 }),
  inked('M42 24l-1-12.5q9-2 18 0L58 24z', 'denim', { joint: 'hat' }),
  { path: 'M42.2 20h15.6l-.3 3.5h-15z', fill: 'gold', joint: 'hat' },
  { path: 'M44 13.5l.4 4.5', line: 'ice', width: 0.9, joint: 'hat' },
  inked('M36.5 23.5q13.5-2 27 0 1 2.5-2 2.7-11.5-1-23 0-3-.2-2-2.7z', 'denim', { joint: 'hat' }),
];

export const SNOWMAN: Picture = {
  takenAway: { ms: 800 },
  props: PROPS,
  strokes: [
    ...SNOWBALLS,
    twig('leftArm', -1),
    twig('rightArm', 1),
    ball('base', 79, 16.5, 1, { upper: { y: 27 } }, [{ path: oval(50, 75, 1.4) + oval(50, 82, 1.4), fill: 'ink' }]),
    SCARF,
    ball('middle', 56, 13, 2, { head: { y: 23 } }, [{ path: oval(50, 55, 1.3) + oval(50, 61, 1.3), fill: 'ink' }]),
    ball('skull', 34.5, 11.5, 4, { face: { y: 9, tall: -0.35 }, hat: { x: 23, y: 18, turn: 14 } }),
  ],
  joints: {
    ...Object.fromEntries(SNOWBALLS.map(({ joint, points }) => [joint, { at: points[0] }])),
    puddle: { at: [50, 95] },
    figure: { at: [50, 96] },
    base: { at: [50, 96], parent: 'figure' },
    upper: { at: [50, 68], parent: 'figure' },
    middle: { at: [50, 69], parent: 'upper' },
    leftArm: { at: [39, 54], parent: 'upper' },
    rightArm: { at: [61, 54], parent: 'upper' },
    scarf: { at: [52, 48], parent: 'upper' },
    head: { at: [50, 45], parent: 'upper' },
    skull: { at: [50, 46], parent: 'head' },
    hat: { at: [50, 25], parent: 'head' },
    face: { at: [50, 35], parent: 'head' },
    eyes: { at: [50, 33.5], parent: 'face' },
    pupils: { at: [50, 33.5], parent: 'eyes' },
  },
  hats: { hat: { at: [50, 26], scale: 1.1 } },
  body: { feet: [50, 96], height: 85 },
  lastLife: { hat: { turn: 10, x: 1, y: 1 } },
};
