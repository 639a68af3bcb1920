import type { PictureName } from '../parts';
import type { Animations } from '../picture';
import { balloons } from './balloons';
import { gallows } from './gallows';
import { snowman } from './snowman';

/** Only the scenes need these, so they are kept apart from the pictures, which are in the first script. */
export const ANIMATIONS: Record<PictureName, Animations> = { gallows, snowman, balloons };
