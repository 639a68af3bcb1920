import { expect, test } from 'vitest';
import { type HighScores, rankedScore, type Table, topTen, withScore } from '../../src/core/high-scores';
import { played, start } from './rounds';

const score = (points: number, at = 0, table: Table = 'arcade') => ({ table, points, words: 1, initials: '', at });
const full: HighScores = Object.fromEntries([...'abcdefghij'].map((id, at) => [id, score(100 - at * 10, at)]));
const order = (scores: HighScores) =>
  topTen(scores, 'arcade')
    .map(([id]) => id)
    .join('');

test('a new score pushes out the tenth, and ranks under an earlier equal', () => {
  const scores = withScore(full, 'X', score(80, 99));
  expect([order(scores), scores.j]).toEqual(['abcXdefghi', undefined]);
  expect(withScore(full, 'X', score(10, 99))).toEqual(full);
});

test('a run has one row, which only rises', () => {
  expect(order(withScore(full, 'j', score(500)))).toBe('jabcdefghi');
  expect(withScore(full, 'a', score(5))).toBe(full);
});

test('tables do not compete, and nothing is entered for no points', () => {
  expect(withScore(full, 'X', score(1, 0, 'easy'))).toEqual({ ...full, X: score(1, 0, 'easy') });
  expect(withScore({}, 'X', score(0))).toEqual({});
});

test('runs and ranked streaks each have their table, and other games none', () => {
  const run = { id: 'run', points: 900, words: 4 };
  const streak = { level: 'hard', round: played(start('cat'), 'cat'), streak: { id: 'streak', wins: 1, points: 100 } };
  expect(rankedScore({ run, relaxed: false })).toEqual({
    id: 'run',
    entry: { table: 'arcade', points: 900, words: 4 },
  });
  expect(rankedScore({ run, relaxed: true })?.entry.table).toBe('relaxed');
  expect(rankedScore({ ...streak, ranked: true })).toEqual({
    id: 'streak',
    entry: { table: 'hard', points: 280, words: 2 },
  });
  expect([{ ...streak, ranked: false }, streak].map(rankedScore)).toEqual([undefined, undefined]);
});
