import type { Colour } from './palette';
import type { Picture, Shape, Stroke } from './picture';

/** The colours that a figure can wear, each with its shade. The pictures are drawn in the first. */
const SHADES = {
  teal: 'pine',
  coral: 'berry',
  denim: 'violet',
  gold: 'amber',
  lilac: 'plum',
  orange: 'bark',
} satisfies Partial<Record<Colour, Colour>>;

export type Outfit = keyof typeof SHADES;
export const OUTFITS = Object.keys(SHADES) as Outfit[];

const HAT_CLOTH: Colour[] = ['plum', 'denim', 'berry'];

/** The scenes tell figures apart by identity, so each is made once. */
const made = new WeakMap<Picture, Partial<Record<Outfit, Picture>>>();

/** The figure with its clothes, its own hat and most of its balloons in another colour. */
export function inOutfit(picture: Picture, outfit: Outfit): Picture {
  if (outfit === 'teal') return picture;
  const dyed = (colour: Colour, joint = ''): Colour => {
    if (colour === 'teal' || (picture.hats[joint] && HAT_CLOTH.includes(colour))) return outfit;
    return colour === 'pine' ? SHADES[outfit] : colour;
  };
  const shape = ({ fill, line, ...rest }: Shape): Shape => ({
    ...rest,
    fill: fill && dyed(fill, rest.joint),
    line: line && dyed(line),
  });
  const stroke = (one: Stroke, index: number): Stroke => {
    const colour = one.name === 'balloon' ? (index % 3 === 1 ? 'cream' : outfit) : dyed(one.colour);
    const details = one.details?.map((part) => (part.fill === one.colour ? { ...part, fill: colour } : shape(part)));
    return { ...one, colour, details };
  };
  const outfits = made.get(picture) ?? {};
  made.set(picture, outfits);
  outfits[outfit] ??= {
    ...picture,
    props: picture.props?.map(shape),
    strokes: picture.strokes.map(stroke),
  };
  return outfits[outfit];
}
