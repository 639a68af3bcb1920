import type { Box } from '../../app/present/frame';

export interface TileLayout {
  /** The distance from one tile's centre to the next. */
  pitch: number;
  /** The centre of each character's tile. */
  centres: { x: number; y: number }[];
}

/** A line's height, and the width of a space, in pitches. */
export const LINE = 1.26;
const SPACE = 0.5;
/** Tiles shrink this far, in CSS pixels, before a word is broken across lines. */
const LEAST_UNBROKEN = 19;

/** The largest tiles that fit the box. Phrases wrap between words. */
export function layOutTiles(characters: string[], box: Box, largest: number, rightToLeft = false): TileLayout {
  let pitch = Math.max(1, Math.min(largest, box.height / LINE));
  let lines = wrap(characters, box.width / pitch, pitch);
  while (pitch > 4 && (!lines || lines.length * LINE * pitch > box.height + 0.01)) {
    pitch *= 0.98;
    lines = wrap(characters, box.width / pitch, pitch);
  }
  const rows = lines ?? [characters];
  const centres = rows.flatMap((line, row) => {
    const y = box.y + box.height / 2 + (row - (rows.length - 1) / 2) * LINE * pitch;
    let along = -widthOf(line) / 2;
    return line.map((character) => {
      const middle = along + advance(character) / 2;
      along += advance(character);
      return { x: box.x + box.width / 2 + middle * pitch * (rightToLeft ? -1 : 1), y };
    });
  });
  return { pitch, centres };
}

function advance(character: string): number {
  return /^[\s\p{P}ʼ]$/u.test(character) ? SPACE : 1;
}

function widthOf(line: string[]): number {
  return line.reduce((sum, character) => sum + advance(character), 0) - (line.at(-1) === ' ' ? SPACE : 0);
}

/** Undefined where a word does not fit a line, and the tiles are still too large to allow breaking it. */
function wrap(characters: string[], room: number, pitch: number): string[][] | undefined {
  const words: string[][] = [[]];
  for (const character of characters) {
    words.at(-1)?.push(character);
    if (character === ' ' || character === '-') words.push([]);
  }
  const lines: string[][] = [];
  for (const word of words) {
    if (widthOf(word) > room && pitch > LEAST_UNBROKEN) return undefined;
    piecesOf(word, room).forEach((piece, index) => {
      const line = lines.at(-1);
      if (line && index === 0 && widthOf([...line, ...piece]) <= room) line.push(...piece);
      else lines.push(piece);
    });
  }
  return lines;
}

/** The fewest even pieces that each fit a line. */
function piecesOf(word: string[], room: number): string[][] {
  for (let count = 1; ; count++) {
    const length = Math.max(1, Math.ceil(word.length / count));
    const pieces = Array.from({ length: Math.ceil(word.length / length) }, (_, n) =>
      word.slice(n * length, (n + 1) * length),
    );
    if (length === 1 || pieces.every((piece) => widthOf(piece) <= room)) return pieces;
  }
}
