import { CROW } from '../../../pictures/crow';
import { inked, oval } from '../../../pictures/geometry';
import type { Picture, Shape } from '../../../pictures/picture';

/** The point that the crow stands on. */
export const CROW_FEET = [68, 12.6] as const;

export const PLAIN_CROW = CROW.filter(({ joint, moods }) => joint !== 'loot' && !moods);

/** For a scene in which the crow stands elsewhere. */
export function withoutCrow(picture: Picture): Picture {
  const stays = ({ joint }: Shape): boolean => !CROW.some((shape) => shape.joint === joint);
  return {
    ...picture,
    strokes: picture.strokes.map((stroke) => ({ ...stroke, details: stroke.details?.filter(stays) })),
  };
}

/** The end of the Journey, standing on the origin: the stolen hat upside down, with three chicks in it. */
export const NEST: Shape[] = [
  ...[-8.5, 8.5, 0].flatMap((x): Shape[] => {
    const y = x === 0 ? -24 : -21.5;
    return [
      inked(`${oval(x, y, 5, 5.4)}M${x - 1} ${y - 5.3}l-.6-2 1.8 1.2 1-1.8.4 2.6`, 'violet', { width: 0.7 }),
      { path: oval(x - 2, y - 1.2, 1.5) + oval(x + 2, y - 1.2, 1.5), fill: 'white' },
      { path: oval(x - 1.8, y - 1.2, 0.75) + oval(x + 1.8, y - 1.2, 0.75), fill: 'ink' },
      inked(`M${x - 1.7} ${y + 0.8}h3.4L${x} ${y + 3.4}z`, 'gold', { width: 0.5 }),
    ];
  }),
  inked('M-17-17l-4-4 5 1.5-1-4 4.5 4.5zM17-17l4-4-5 1.5 1-4-4.5 4.5z', 'straw', { width: 0.6 }),
  inked('M-12-15l3.5 13.5q7 3 16 .5L12-15z', 'plum'),
  { path: 'M-11.5-13.5h23l-1.2 4.2q-10 2-20.7 0z', fill: 'coral' },
  { path: 'M1-7l4-.3.5 4-4.3.3z', fill: 'gold' },
  inked('M-23-18.5q23 4 46 0-2 4-8 4.8-15 2-30 0-6-.8-8-4.8z', 'plum'),
];
