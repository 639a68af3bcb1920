// The pictures by name, without their shapes, so that the page can tell what a miss did before the scenes have loaded.

/** What a screen reader calls a part. Each has a message in every interface language. */
export type PartName =
  | 'base'
  | 'post'
  | 'beam'
  | 'brace'
  | 'rope'
  | 'head'
  | 'face'
  | 'nose'
  | 'stitches'
  | 'hair'
  | 'body'
  | 'neckerchief'
  | 'buttons'
  | 'patch'
  | 'belt'
  | 'straw'
  | `${'left' | 'right'}${'Arm' | 'Leg'}`
  | 'hand'
  | 'boot'
  | 'twig'
  | 'scarf'
  | 'snow'
  | 'snowball'
  | 'balloon';

/** A part has a miss of its own in a round with at least `lives`. Six need no number, and always have one. */
export type Part = [name: PartName, lives?: number];

export interface Outline {
  /** The sound of a miss. Unless that is `drawing`, a miss takes its part away. */
  sound: 'drawing' | 'melt' | 'pop';
  /** This many of the first parts are there from the start, unless there are lives enough to draw them. */
  scenery: number;
  /** In the order of the misses, which is that of the picture's strokes. */
  parts: Part[];
}

export const USUAL_LIVES = 6;
/** A round has at most 26 turns. */
export const MORE_LIVES = 20;

/** One more for each life above the usual. The last to be added is the first to go. */
const spares = (name: PartName): Part[] =>
  Array.from({ length: MORE_LIVES }, (_, index) => [name, USUAL_LIVES + MORE_LIVES - index]);

export const OUTLINES = {
  gallows: {
    sound: 'drawing',
    scenery: 5,
    // biome-ignore format: a line for each limb, with what belongs to it
    parts: [
      ['base', 11], ['post', 10], ['beam', 9], ['brace', 8], ['rope', 7],
      ['head'], ['face', 23], ['nose', 22], ['stitches', 26], ['hair', 13],
      ['body'], ['neckerchief', 12], ['buttons', 21], ['patch', 19], ['belt', 20], ['straw', 18],
      ['leftArm'], ['hand', 16], ['rightArm'], ['hand', 17],
      ['leftLeg'], ['patch', 24], ['boot', 14], ['rightLeg'], ['patch', 25], ['boot', 15],
    ],
  },
  snowman: {
    sound: 'melt',
    scenery: 0,
    parts: [...spares('snowball'), ['twig'], ['twig'], ['snow'], ['scarf'], ['snow'], ['snow']],
  },
  balloons: { sound: 'pop', scenery: 0, parts: [...spares('balloon'), ...Array<Part>(USUAL_LIVES).fill(['balloon'])] },
} satisfies Record<string, Outline>;

export type PictureName = keyof typeof OUTLINES;

export const PICTURE_NAMES = Object.keys(OUTLINES) as PictureName[];
