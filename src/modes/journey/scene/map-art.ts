import { PALETTE } from '../../../pictures/palette';
import type { Art } from '../../../scenes/objects/art';
import { disc, pathOf, stamp } from '../../../scenes/objects/brush';
import { NEST } from '../../shared/art/crow';
import { drawn } from '../../shared/scene/cast';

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

export const CHICKS = drawn('nest', 68, [0, 0], NEST);
