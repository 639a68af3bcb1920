import { BALLOONS } from './balloons';
import { GALLOWS } from './gallows';
import type { PictureName } from './parts';
import type { Picture } from './picture';
import { SNOWMAN } from './snowman';

export const PICTURES: Record<PictureName, Picture> = { gallows: GALLOWS, snowman: SNOWMAN, balloons: BALLOONS };
