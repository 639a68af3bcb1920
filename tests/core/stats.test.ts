import { expect, test } from 'vitest';
import { statsOf } from '../../src/core/stats';

test('streaks follow the order of play, not of storage', () => {
  const results = [...'WWWLWW'].map((mark, at) => ({ won: mark === 'W', misses: 0, at }));
  expect(statsOf(results.reverse())).toMatchObject({ played: 6, won: 5, streak: 2, best: 3 });
});

test('the chart counts wins only, with six misses or more in its last bar', () => {
  const wins = [0, 2, 2, 6, 11].map((misses, at) => ({ won: true, misses, at }));
  expect(statsOf([...wins, { won: false, misses: 1, at: 9 }]).misses).toEqual([1, 0, 2, 0, 0, 0, 2]);
});
