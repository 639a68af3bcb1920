import { lengthOf } from './geometry';
import type { Picture } from './picture';

/** A stretch of one stroke, as fractions of its length. */
interface Piece {
  stroke: number;
  from: number;
  to: number;
}

/** How a picture is shared out among lives, so that every miss changes it and only the last completes it. */
export interface Stages {
  pieces: Piece[];
  /** How many pieces are there before any miss. */
  given: number;
  lives: number;
}

export function stagesOf({ strokes, standing }: Picture, lives: number): Stages {
  const scenery = strokes.filter((stroke) => stroke.scenery).length;
  const fixed = standing ? scenery : 0;
  const pieces = strokes.map((_, stroke) => ({ stroke, from: 0, to: 1 }));
  // With every life on the figure, going by length would spend four of them on the outline of his head.
  const size = ({ stroke, from, to }: Piece): number =>
    (standing ? 1 : lengthOf(strokes[stroke]?.points ?? [])) * (to - from);
  while (pieces.length - fixed < lives) {
    const longest = pieces.slice(fixed).reduce((a, b) => (size(b) > size(a) ? b : a));
    const middle = (longest.from + longest.to) / 2;
    pieces.splice(pieces.indexOf(longest), 1, { ...longest, to: middle }, { ...longest, from: middle });
  }
  return { pieces, given: Math.min(scenery, pieces.length - lives), lives };
}

/** How many pieces are applied once `spent` lives are gone. */
export function appliedAfter({ pieces, given, lives }: Stages, spent: number): number {
  return given + Math.floor((spent * (pieces.length - given)) / lives);
}

/** How much of each stroke is applied, from 0 to 1. A fractional count is a piece under way. */
export function sharesAt({ pieces }: Stages, applied: number): number[] {
  const shares: number[] = [];
  pieces.forEach(({ stroke, from, to }, index) => {
    shares[stroke] = (shares[stroke] ?? 0) + (to - from) * Math.min(1, Math.max(0, applied - index));
  });
  return shares;
}
