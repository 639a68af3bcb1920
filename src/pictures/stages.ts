import { MORE_LIVES, type Outline, USUAL_LIVES } from './parts';

/** How a picture's parts are shared out among lives, so that every miss has a whole one and only the last completes it. */
export interface Stages {
  /** Each is the index of a part, and then those of the lesser parts that come with it. */
  pieces: number[][];
  /** How many pieces are there before any miss. */
  given: number;
  lives: number;
}

/** Where the scenery `stands`, the figure's lesser parts get their misses first. */
export function stagesOf({ sound, scenery, parts }: Outline, lives: number, stands = false): Stages {
  const pieces: number[][] = [];
  let given = 0;
  parts.forEach(([, needs], index) => {
    const isScenery = index < scenery;
    const shift = stands ? (isScenery ? MORE_LIVES - scenery : -scenery) : 0;
    const hasOwnMiss = needs === undefined || needs + shift <= Math.max(lives, USUAL_LIVES);
    if (hasOwnMiss || isScenery) pieces.push([index]);
    else if (sound === 'drawing') pieces.at(-1)?.push(index);
    if (isScenery && !hasOwnMiss) given += 1;
  });
  return { pieces, given, lives };
}

/** How many pieces are applied once `spent` lives are gone. */
export function appliedAfter({ pieces, given, lives }: Stages, spent: number): number {
  return given + Math.floor((spent * (pieces.length - given)) / lives);
}

/**
 * How much of each part is applied, from 0 to 1. A fractional count is a piece under way, whose lesser parts come at its
 * end. A spare that the round has no life for counts as gone already.
 */
export function sharesAt({ pieces }: Stages, applied: number): number[] {
  const shares = Array<number>(USUAL_LIVES + MORE_LIVES).fill(1);
  pieces.forEach((piece, index) => {
    const share = Math.min(1, Math.max(0, applied - index));
    for (const part of piece) shares[part] = part === piece[0] ? share : Math.max(0, share * 8 - 7);
  });
  return shares;
}
