import { alone } from '../../../pictures/alone';
import { CROW } from '../../../pictures/crow';
import type { Mood, Picture, Shape } from '../../../pictures/picture';
import type { Art } from '../../../scenes/objects/art';
import { paintPicture, paintShape } from '../../../scenes/objects/paint-picture';
import { CROW_FEET, PLAIN_CROW } from '../art/crow';

/** Shapes as a square image, with the point `[x, y]` in its middle. */
export function drawn(name: string, size: number, [x, y]: readonly [number, number], shapes: Shape[]): Art {
  const paint = (pen: CanvasRenderingContext2D): void => {
    Object.assign(pen, { lineCap: 'round', lineJoin: 'round' }).translate(-x, -y);
    for (const shape of shapes) paintShape(Object.assign(pen, { globalAlpha: 1 }), shape);
  };
  return { name, width: size, height: size, frames: [paint] };
}

/** The crows stand on the middle of their images. */
const THIEF = drawn(
  'thief',
  46,
  CROW_FEET,
  CROW.filter(({ moods }) => !moods),
);
export const CROWS = { thief: THIEF, crow: drawn('crow', 46, CROW_FEET, PLAIN_CROW) };

/** Textures go by name, so each figure in each hat needs a number. */
const figures: Picture[] = [];

/** The hero, 1 high, with his feet on the middle of the image's lower edge. */
export function heroArt(figure: Picture, mood: Mood = 'glad'): Art {
  if (!figures.includes(figure)) figures.push(figure);
  const picture = alone(figure);
  const { feet, height } = picture.body;
  const paint = (pen: CanvasRenderingContext2D): void => {
    Object.assign(pen, { lineCap: 'round', lineJoin: 'round' });
    pen.transform(1 / height, 0, 0, 1 / height, -feet[0] / height, 0.62 - feet[1] / height);
    const shares = picture.strokes.map(() => (picture.takenAway ? 0 : 1));
    paintPicture(pen, picture, { shares, moving: false, mood, poses: [] });
  };
  return { name: `hero ${figures.indexOf(figure)} ${mood}`, width: 1.1, height: 1.3, frames: [paint] };
}
