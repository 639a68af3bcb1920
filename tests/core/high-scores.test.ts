import { expect, test } from 'vitest';
import { type HighScores, mergeScores, topTen, withScore } from '../../src/core/high-scores';

const score = (points: number, at = 0, table = 'arcade') => ({ table, points, words: 1, initials: '', at });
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

test('a signed row that rises stays signed', () => {
  expect(withScore({ a: { ...score(5), initials: 'ADA' } }, 'a', score(9)).a).toMatchObject({
    points: 9,
    initials: 'ADA',
  });
});

test('two copies of a row give the higher points with the signature of either', () => {
  const [signed, higher] = [{ ...score(200), initials: 'ADA' }, score(670)];
  expect([mergeScores(signed, higher), mergeScores(higher, signed)]).toEqual(
    Array(2).fill({ ...higher, initials: 'ADA' }),
  );
});
