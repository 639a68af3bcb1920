import { BALLOONS } from './balloons';
import { GALLOWS } from './gallows';
import type { Picture } from './picture';
import { SNOWMAN } from './snowman';

export const PICTURES = { gallows: GALLOWS, snowman: SNOWMAN, balloons: BALLOONS } satisfies Record<string, Picture>;

export type PictureName = keyof typeof PICTURES;
