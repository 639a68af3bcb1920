import type { Picture } from './picture';

/** The character without his gallows, snowdrift or haystack. */
export function alone(picture: Picture): Picture {
  return {
    ...picture,
    props: picture.props?.filter(({ joint }) => joint),
    strokes: picture.strokes.filter(({ role }) => !role),
  };
}
