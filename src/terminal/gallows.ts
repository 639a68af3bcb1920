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

/** The rows of the gallows once `spent` of so many lives are gone. */
export function gallows(lives: number, spent: number): string[] {
  const pieces = piecesFor(lives);
  const given = Math.min(HEAD, pieces.length - lives);
  const drawn = pieces.slice(0, given + Math.floor((spent * (pieces.length - given)) / lives)).flat();
  const isDrawn = (x: number, y: number): boolean => drawn.some((cell) => cell.x === x && cell.y === y);
  return GRID.map(([row], y) => row.replace(/./g, (sign, x: number) => (isDrawn(x, y) ? sign : ' ')).trimEnd());
}

/** Halves the longest stage as `stagesOf` does a picture's strokes, but between cells: half a cell would show nothing. */
function piecesFor(lives: number): typeof STAGES {
  const pieces = [...STAGES];
  while (pieces.length < lives) {
    const longest = pieces.reduce((a, b) => (b.length > a.length ? b : a));
    const middle = Math.ceil(longest.length / 2);
    pieces.splice(pieces.indexOf(longest), 1, longest.slice(0, middle), longest.slice(middle));
  }
  return pieces;
}
