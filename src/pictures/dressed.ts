import { PICTURES } from './index';
import { inOutfit, type Outfit } from './outfits';
import type { PictureName } from './parts';
import type { Picture } from './picture';

/** Says how a figure looks without holding its shapes, which only those who draw it need to load. */
export interface Costume {
  picture: PictureName;
  outfit: Outfit;
  /** What the modes change. */
  dress(plain: Picture): Picture;
}

export function dressed({ picture, outfit, dress }: Costume): Picture {
  return dress(inOutfit(PICTURES[picture], outfit));
}
