import { expect, test } from 'vitest';
import type { Round } from '../../src/core/round';
import { rankAfter, type StreakGame, streakAfter, streakSoFar } from '../../src/core/streak';
import { GIVE_UP, played, start } from './rounds';

function game(id: string, round: Round, previous?: StreakGame): StreakGame {
  return { id, mode: 'play', level: 'easy', round, streak: streakAfter(previous, id) };
}

const first = game('first', played(start('cat'), 'cat'));

test('a first round starts from nothing, and its win is counted', () => {
  expect(first.streak).toEqual({ id: 'first', wins: 0, points: 0 });
  expect(streakSoFar(first)).toEqual({ id: 'first', wins: 1, points: 180 });
});

test('scores add up over wins, under the id of the first', () => {
  const second = game('second', played(start('dog'), 'zdog'), first);
  expect(streakSoFar(second)).toEqual({ id: 'first', wins: 2, points: 340 });
});

test('a round under way adds nothing yet', () => {
  expect(streakSoFar(game('second', played(start('dog'), 'do'), first))).toEqual(streakSoFar(first));
});

test('a loss still shows what the streak came to, and the next round starts afresh', () => {
  const lost = game('second', played(start('dog'), GIVE_UP), first);
  expect(streakSoFar(lost)).toEqual({ id: 'first', wins: 1, points: 180 });
  expect(streakAfter(lost, 'third')).toEqual({ id: 'third', wins: 0, points: 0 });
});

test('swapping an untouched word for another keeps the streak', () => {
  expect(streakAfter(game('second', start('dog'), first), 'third')).toEqual({ id: 'first', wins: 1, points: 180 });
});

const won = { ...first, ranked: true };
const next = (level, house?) => ({ id: 'next', level, round: start('dog', house) });

test('a ranked streak goes on into any rated category of its level', () => {
  expect(rankAfter(won, next('easy'), 'food')).toEqual({ ranked: true, streak: streakSoFar(first) });
});

test.each([
  ['another level', next('hard'), 'all', true],
  ['house rules', next('easy', { lives: 12 }), 'all', false],
  ['practising', next('easy'), 'practise', false],
])('%s starts another streak', (_, dealt, category, ranked) => {
  expect(rankAfter(won, dealt, category)).toEqual({ ranked, streak: { id: 'next', wins: 0, points: 0 } });
});
