import type { Frame } from '../../../app/present/frame';
import { CROW } from '../../../pictures/crow';
import { PALETTE } from '../../../pictures/palette';
import type { Shape } from '../../../pictures/picture';
import type { Art } from '../../../scenes/objects/art';
import { disc, pathOf, stamp } from '../../../scenes/objects/brush';
import { paintPicture, paintShape } from '../../../scenes/objects/paint-picture';
import { CROW_FEET, NEST, PLAIN_CROW } from '../art/crow';
import { alone, type Headwear } from '../art/hats';
import type { Rival } from '../look';

const stone = (face: string, side: string) => (pen: CanvasRenderingContext2D) => {
  disc(pen, 0, 0.14, 1.09, PALETTE.ink);
  disc(pen, 0, 0, 1.09, PALETTE.ink);
  disc(pen, 0, 0.14, 1, side);
  disc(pen, 0, -0.02, 0.97, face);
};

export const [LOCKED, OPEN, CLEARED] = [0, 1, 2];
/** Of radius 1. */
export const STONE: Art = {
  name: 'stop',
  width: 2.3,
  height: 2.6,
  frames: [
    stone(PALETTE.violet, PALETTE.feather),
    stone(PALETTE.gold, PALETTE.amber),
    stone(PALETTE.cream, PALETTE.grain),
  ],
};

const star = (colour: string) => (pen: CanvasRenderingContext2D) => {
  const path = pathOf('M0-1l.32.6.66.12-.46.5.1.66L0 .6l-.62.28.1-.66-.46-.5.66-.12z');
  Object.assign(pen, { strokeStyle: PALETTE.ink, lineWidth: 0.42, lineJoin: 'round' }).stroke(path);
  stamp(pen, path, 0, 0, 1, colour);
};

export const STAR: Art = { name: 'star', width: 2.6, height: 2.6, frames: [star(PALETTE.violet), star(PALETTE.gold)] };

function drawn(name: string, size: number, [x, y]: readonly [number, number], shapes: Shape[]): Art {
  const paint = (pen: CanvasRenderingContext2D): void => {
    Object.assign(pen, { lineCap: 'round', lineJoin: 'round' }).translate(-x, -y);
    for (const shape of shapes) paintShape(pen, shape);
  };
  return { name, width: size, height: size, frames: [paint] };
}

/** The crows and the nest stand on the middle of their images. */
const THIEF = drawn(
  'thief',
  46,
  CROW_FEET,
  CROW.filter(({ moods }) => !moods),
);
export const CROWS: Record<Rival, Art> = { thief: THIEF, crow: drawn('crow', 46, CROW_FEET, PLAIN_CROW) };
export const CHICKS = drawn('nest', 68, [0, 0], NEST);

/** The hero, 1 high, with his feet on the middle of the image's lower edge. */
export function heroArt({ picture: name, figure }: Frame, hat: Headwear): Art {
  const picture = alone(figure);
  const { feet, height } = picture.body;
  const paint = (pen: CanvasRenderingContext2D): void => {
    Object.assign(pen, { lineCap: 'round', lineJoin: 'round' });
    pen.transform(1 / height, 0, 0, 1 / height, -feet[0] / height, 0.62 - feet[1] / height);
    const shares = picture.strokes.map(() => (picture.takenAway ? 0 : 1));
    paintPicture(pen, picture, { shares, moving: false, mood: 'glad', poses: [] });
  };
  return { name: `hero ${name} ${hat}`, width: 1.1, height: 1.3, frames: [paint] };
}
