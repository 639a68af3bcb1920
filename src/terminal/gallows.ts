import { appliedAfter, deal, progressAt } from '../pictures/deal';
import type { Picture, Stroke } from '../pictures/picture';

/** Each row of the drawing, beside the stage at which each of its cells arrives. */
const GRID = [
  ['  +---+  ', '  22222  '],
  ['  |   |  ', '  3   1  '],
  ['  0   |  ', '  4   1  '],
  [' /|\\  |  ', ' 657  1  '],
  [' / \\  |  ', ' 8 9  1  '],
  ['      |  ', '      1  '],
  ['=========', '000000000'],
] as const;

/** The stages before it are scenery: base, post, beam and rope. */
const HEAD = 4;

const CELLS = GRID.flatMap(([, stages], y) => [...stages].map((stage, x) => ({ stage, x, y })));

/** The cells of each stage, from the ground up. */
const STAGES = [...'0123456789'].map((digit) => CELLS.filter(({ stage }) => stage === digit).reverse());

/** Dealing asks only how long each stroke is and whether it is scenery. */
const PICTURE = {
  strokes: STAGES.map(
    (cells, stage): Partial<Stroke> => ({
      points: [
        [0, 0],
        [cells.length, 0],
      ],
      scenery: stage < HEAD,
    }),
  ),
} as Picture;

/** The rows of the gallows once `spent` of so many lives are gone. */
export function gallows(lives: number, spent: number): string[] {
  const dealt = deal(PICTURE, lives);
  const progress = progressAt(dealt, appliedAfter(dealt, spent));
  const drawn = STAGES.flatMap((cells, stage) => cells.slice(0, Math.round(cells.length * (progress[stage] ?? 0))));
  const isDrawn = (x: number, y: number): boolean => drawn.some((cell) => cell.x === x && cell.y === y);
  return GRID.map(([row], y) => row.replace(/./g, (sign, x: number) => (isDrawn(x, y) ? sign : ' ')).trimEnd());
}
