import type { Point } from '../../../pictures/picture';

/**
 * Where the ten stops of a land lie, in hundredths of the map, with a point off each edge for the road to come from and
 * go to. The page lays its buttons on the same places as the scene paints.
 */
export const ROADS: Record<'tall' | 'wide', { horizon: number; points: Point[] }> = {
  tall: {
    horizon: 22,
    points: [
      [-14, 95],
      [17, 89],
      [49, 91],
      [81, 86],
      [75, 69],
      [45, 71],
      [17, 64],
      [27, 47],
      [57, 52],
      [83, 44],
      [62, 30],
      [-14, 29],
    ],
  },
  wide: {
    horizon: 36,
    points: [
      [-6, 62],
      [6, 70],
      [15, 85],
      [24, 78],
      [33, 55],
      [43, 61],
      [51, 84],
      [62, 84],
      [70, 61],
      [79, 78],
      [88, 57],
      [107, 48],
    ],
  },
};
