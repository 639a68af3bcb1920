import { expect, test } from 'vitest';
import type { Round } from '../../src/core/round';
import { CLASSIC } from '../../src/core/rules';
import { mode } from '../../src/modes/play/mode';
import { carriesOver, isRanked } from '../../src/modes/play/rules';
import { type StreakGame, streakAfter, streakSoFar } from '../../src/modes/shared/streak';
import { GIVE_UP, played, start } from '../core/rounds';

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

test('only rated words under the classic rules are ranked', () => {
  expect([isRanked(CLASSIC, 'food'), isRanked({ ...CLASSIC, lives: 12 }, 'all'), isRanked(CLASSIC, 'coder')]).toEqual([
    true,
    false,
    false,
  ]);
});

test('a streak carries over only within its top ten', () => {
  const won = { ...first, ranked: true };
  expect([carriesOver(won, 'easy', true), carriesOver(won, 'hard', true), carriesOver(won, 'easy', false)]).toEqual([
    true,
    false,
    false,
  ]);
});

test('of two games the longer streak stays, and of two level ones the one that was begun', () => {
  const [untouched, begun] = [game('a', start('dog')), game('b', played(start('dog'), 'd'))];
  expect([mode.merge(begun, first), mode.merge(first, begun)]).toEqual([first, first]);
  expect([mode.merge(begun, untouched), mode.merge(untouched, begun)]).toEqual([begun, begun]);
});
