import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Box } from '../../src/app/present/frame';
import { LINE, layOutTiles } from '../../src/scenes/objects/tile-layout';

const LARGEST = 67;
const ROUNDING = 0.02;
const PHRASE = 'the quick brown foxes jumped over five lazy dogs';
const WORD = 'electroencephalographers';
const LONGEST = 'it was the best of times, it was the worst of times, it was an age of well-being';

/** The room for the word on a screen 320 px wide. */
const phone = (height: number): Box => ({ x: 9, y: 200, width: 302, height });

/** The cell of each character that can be seen. Punctuation is half as wide as a letter. */
function cells(text: string, box: Box, rightToLeft = false) {
  const { pitch, centres } = layOutTiles([...text], box, LARGEST, rightToLeft);
  expect(centres).toHaveLength(text.length);
  return centres
    .map(({ x, y }, at) => ({
      at,
      x,
      y,
      width: /\p{P}/u.test(text.charAt(at)) ? pitch / 2 : pitch,
      height: pitch * LINE,
    }))
    .filter(({ at }) => text[at] !== ' ');
}

function expectFit(text: string, box: Box, rightToLeft = false) {
  const all = cells(text, box, rightToLeft);
  const inside = all.filter(
    ({ x, y, width, height }) =>
      Math.abs(x - box.x - box.width / 2) <= (box.width - width) / 2 + ROUNDING &&
      Math.abs(y - box.y - box.height / 2) <= (box.height - height) / 2 + ROUNDING,
  );
  expect(inside).toEqual(all);
  const overlapping = all.filter((a) =>
    all.some(
      (b) =>
        a !== b &&
        Math.abs(a.x - b.x) < (a.width + b.width) / 2 - ROUNDING &&
        Math.abs(a.y - b.y) < a.height - ROUNDING,
    ),
  );
  expect(overlapping).toEqual([]);
}

/** The text as it is read off the screen, line by line and from the left. */
function linesOf(text: string, box: Box, rightToLeft = false): string[] {
  const { centres } = layOutTiles([...text], box, LARGEST, rightToLeft);
  const placed = centres.map((centre, at) => ({ ...centre, at })).sort((a, b) => a.y - b.y || a.x - b.x);
  return [...new Set(placed.map(({ y }) => y))].map((line) =>
    placed
      .flatMap(({ y, at }) => (y === line ? text.charAt(at) : []))
      .join('')
      .trim(),
  );
}

describe.each([70, 90, 110])('on the narrowest phone, in a box %i px high', (height) => {
  const box = phone(height);

  test.each([
    ['a 40-letter phrase', PHRASE, 16],
    ['a 24-letter word', WORD, 16],
    ['a phrase of 80 characters', LONGEST, 11],
    ['a word of 80 letters', 'abcdefghij'.repeat(8), 11],
  ])('%s fits, in either direction, at a size that can be read', (_, text, least) => {
    expectFit(text, box);
    expectFit(text, box, true);
    expect(layOutTiles([...text], box, LARGEST).pitch).toBeGreaterThanOrEqual(least);
  });

  test('a phrase wraps between its words', () => {
    const lines = linesOf(PHRASE, box);
    expect(lines.length).toBeGreaterThan(1);
    expect(lines.join(' ')).toBe(PHRASE);
  });

  test('a word too long for one line breaks evenly', () => {
    expect(linesOf(WORD, box)).toEqual([WORD.slice(0, 12), WORD.slice(12)]);
  });

  test('right to left, each line is mirrored and the first is still on top', () => {
    const mirrored = linesOf(PHRASE, box).map((line) => [...line].reverse().join(''));
    expect(linesOf(PHRASE, box, true)).toEqual(mirrored);
  });
});

test('a short word in a roomy box is centred, and no larger than asked', () => {
  expect(layOutTiles([...'cat'], { x: 100, y: 0, width: 800, height: 200 }, 60)).toEqual({
    pitch: 60,
    centres: [440, 500, 560].map((x) => ({ x, y: 100 })),
  });
});

test('any phrase of plain words fits, and wraps between them', () => {
  const phrases = fc.array(fc.stringMatching(/^[a-z]{1,12}$/), { minLength: 1, maxLength: 10 });
  const property = fc.property(phrases, fc.integer({ min: 70, max: 110 }), (words, height) => {
    const text = words.join(' ').slice(0, 80).trim();
    expectFit(text, phone(height));
    expect(linesOf(text, phone(height)).join(' ')).toBe(text);
  });
  fc.assert(property, { seed: 5, numRuns: 200 });
});
