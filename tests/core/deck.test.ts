import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { draw, type Entry } from '../../src/core/deck';
import { pick, seeded, shuffled } from '../../src/core/random';

const packOf = (...words: string[]): Entry[] => words.map((word) => ({ word }));

function drawMany(pack: Entry[], count: number, seed: number): string[] {
  const random = seeded(seed);
  let seen: string[] = [];
  return Array.from({ length: count }, () => {
    const drawn = draw(pack, seen, random);
    seen = drawn.seen;
    return drawn.entry.word;
  });
}

describe('drawing words', () => {
  test('every word comes once before any comes again, and none comes twice running', () => {
    const property = fc.property(fc.integer({ min: 2, max: 12 }), fc.nat(), (size, seed) => {
      const words = [...'abcdefghijkl'.slice(0, size)];
      const drawn = drawMany(packOf(...words), size * 3, seed);
      for (const lap of [0, 1, 2]) expect(drawn.slice(lap * size, (lap + 1) * size).sort()).toEqual(words);
      expect(drawn.filter((word, index) => word === drawn[index - 1])).toEqual([]);
    });
    fc.assert(property, { seed: 4 });
  });

  test('a pack that starts again forgets only its own words', () => {
    expect(draw(packOf('cat', 'dog'), ['cat', 'pie', 'dog', 'tea'], seeded(1))).toEqual({
      entry: { word: 'cat' },
      seen: ['pie', 'tea', 'cat'],
    });
  });

  test('a pack of one word gives it every time', () => {
    expect(drawMany(packOf('cat'), 3, 1)).toEqual(['cat', 'cat', 'cat']);
  });

  test('an empty pack is an error', () => {
    expect(() => draw([], [], seeded(1))).toThrow(RangeError);
  });
});

describe('chance', () => {
  const numbers = (seed: number, length: number) => Array.from({ length }, seeded(seed));

  test('a seed always gives the same numbers, and the next seed others', () => {
    expect(numbers(7, 5)).toEqual(numbers(7, 5));
    expect(numbers(7, 5).filter((number) => numbers(8, 5).includes(number))).toEqual([]);
  });

  test('numbers spread evenly from 0 up to 1', () => {
    const tenths = numbers(0, 10_000).map((number) => Math.floor(number * 10));
    expect(tenths.filter((tenth) => tenth < 0 || tenth > 9)).toEqual([]);
    for (let tenth = 0; tenth < 10; tenth++) {
      expect(Math.abs(tenths.filter((found) => found === tenth).length - 1000)).toBeLessThan(100);
    }
  });

  test('a pick reaches both ends', () => {
    expect([0, 0.999].map((number) => pick([...'abc'], () => number))).toEqual(['a', 'c']);
  });

  test('a shuffle reaches every order and leaves its input alone', () => {
    const items = Object.freeze([...'abc']);
    const random = seeded(5);
    const orders = new Set(Array.from({ length: 100 }, () => shuffled(items, random).join('')));
    expect([...orders].sort()).toEqual(['abc', 'acb', 'bac', 'bca', 'cab', 'cba']);
  });
});
