import { GALLOWS } from './gallows';
import type { Picture } from './picture';

export const PICTURES = { gallows: GALLOWS } satisfies Record<string, Picture>;

export type PictureName = keyof typeof PICTURES;
