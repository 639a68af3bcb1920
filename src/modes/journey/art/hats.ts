import { inked, oval } from '../../../pictures/geometry';
import type { Picture, Shape } from '../../../pictures/picture';

/** Each is drawn for a head of radius 10, with the middle of its brim on the origin. */
export const HATS = {
  straw: [
    inked('M-8-1q-1-11 8-11t8 11z', 'straw'),
    { path: 'M-7.8-4.6q7.8-1.6 15.6 0v3h-15.6z', fill: 'teal' },
    inked('M-18 .5q18-7 36 0-3 2.6-8 2-10-1.4-20 0-5 .6-8-2z', 'straw'),
    { path: 'M-13 .2l1.5-1.3M-7-.4l1-1.3M7-.4l-1-1.3M13 .2l-1.5-1.3', line: 'amber', width: 0.6 },
    inked(oval(5.5, -4.6, 2.6), 'white', { width: 0.5 }),
    { path: oval(5.5, -4.6, 1), fill: 'orange' },
  ],
  archer: [
    inked('M4-4Q7-15 16-17 16-8 6-2z', 'coral', { width: 0.7 }),
    { path: 'M5-3Q9-10 14-14.5', line: 'berry', width: 0.6 },
    inked('M-11 0Q-6-8 1-13 7-8 10 0z', 'pine'),
    inked('M-16 1Q-2-3 11.5-5.5L10.5 2Q-2-.5-16 1z', 'teal'),
  ],
  pirate: [
    inked('M-17 0q2-5 7-6 2-8 10-8t10 8q5 1 7 6-6 3-17-.5Q-11 3-17 0z', 'feather'),
    { path: 'M-15-.8q2-3.5 6-4 2-7.7 9-7.7t9 7.7q4 .5 6 4', line: 'gold', width: 0.8 },
    { path: 'M-3.8-3l7.6-2.5M3.8-3l-7.6-2.5', line: 'cream', width: 1 },
    { path: oval(0, -7.6, 2.6, 2.4), fill: 'cream' },
    { path: oval(-1, -7.7, 0.65) + oval(1, -7.7, 0.65), fill: 'ink' },
  ],
  bobble: [
    inked('M-9.5-1q0-11.5 9.5-11.5T9.5-1z', 'berry'),
    { path: 'M-8-6l2.7-2 2.6 2L0-8l2.7 2 2.6-2L8-6', line: 'cream', width: 1 },
    inked('M-10.5-3q10.5-2 21 0v4.2q-10.5-2-21 0z', 'cream'),
    inked(oval(0, -14, 3.3), 'cream'),
  ],
  explorer: [
    inked(oval(0, -11.3, 1.7, 1.2), 'wood', { width: 0.6 }),
    inked('M-9.5-1q0-10.5 9.5-10.5T9.5-1z', 'cream'),
    { path: 'M0-11.5v7M-3-11q-2.5 2.5-2.7 7M3-11q2.5 2.5 2.7 7', line: 'grain', width: 0.6 },
    { path: 'M-9-4.6q9-1.5 18 0l.4 3h-18.8z', fill: 'bark' },
    inked('M-14.5 2q2-3.5 5-4 9.5-1.5 19 0 3 .5 5 4-14.5-3.4-29 0z', 'cream'),
  ],
  crown: [
    inked('M-8.5 1L-11-10.5l5.5 4.5L0-13l5.5 7L11-10.5 8.5 1Q0-1-8.5 1z', 'gold'),
    inked(oval(-11, -11, 1.4) + oval(0, -13.5, 1.4) + oval(11, -11, 1.4), 'cream', { width: 0.6 }),
    inked(oval(0, -3.8, 1.8, 2.1), 'coral', { width: 0.5 }),
    inked(oval(-5.6, -2.8, 1.2) + oval(5.6, -2.8, 1.2), 'teal', { width: 0.5 }),
  ],
} satisfies Record<string, Shape[]>;

export type HatName = keyof typeof HATS;
/** `own` is the hat that a picture is drawn with. */
export type Headwear = HatName | 'own' | 'none';

const dressed = new WeakMap<Picture, Partial<Record<Headwear, Picture>>>();

/** The picture with another hat, which moves as its own did. */
export function wearing(picture: Picture, hat: Headwear): Picture {
  if (hat === 'own') return picture;
  const swap = (shapes: Shape[] = []): Shape[] =>
    shapes.flatMap((shape, index) => {
      const { joint = '' } = shape;
      const placement = picture.hats[joint];
      if (!placement) return shape;
      const isFirst = shapes.findIndex((other) => other.joint === joint) === index;
      return isFirst && hat !== 'none' ? HATS[hat].map((part) => ({ ...part, joint, placement })) : [];
    });
  const made = dressed.get(picture) ?? {};
  dressed.set(picture, made);
  made[hat] ??= {
    ...picture,
    props: swap(picture.props),
    strokes: picture.strokes.map((stroke) => ({ ...stroke, details: swap(stroke.details) })),
  };
  return made[hat];
}
