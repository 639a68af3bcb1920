import { expect, test } from 'vitest';
import type { Round } from '../../src/core/round';
import { type ClassGame, lessonAfter, missedBy, newLesson, standingOf, undo } from '../../src/modes/classroom/rules';
import { type MatchGame, matchAfter, scoresOf } from '../../src/modes/match/rules';
import { GIVE_UP, HINT, played, solve, start } from '../core/rounds';

function lesson(round: Round): ClassGame {
  return { mode: 'class', id: 'a', round, scores: [10, 0, 0], opener: 1, missed: ['otter'] };
}

test('teams take turns, with a point a tile and three for finishing', () => {
  expect(standingOf(lesson(played(start('banana'), 'azn', solve('banana'))))).toEqual({ scores: [12, 7, 0], turn: 2 });
});

test('a repeat, a hint and giving up use no turn', () => {
  expect(standingOf(lesson(played(start('banana'), 'zz', HINT, GIVE_UP)))).toEqual({ scores: [10, 0, 0], turn: 2 });
});

test('undo gives back the points and the turn', () => {
  const before = lesson(played(start('banana'), 'ba'));
  expect(standingOf(undo(lesson(played(before.round, 'n'))))).toEqual(standingOf(before));
});

test('a lost word joins the missed ones, once', () => {
  const lost = (word: string) => lesson(played(start(word), GIVE_UP));
  expect([lost('newt'), lost('otter'), undo(lost('newt'))].map(missedBy)).toEqual([
    ['otter', 'newt'],
    ['otter'],
    ['otter'],
  ]);
});

test('in a match only a win scores, for the guesser', () => {
  const match = (round: Round): MatchGame => ({
    mode: 'match',
    id: 'a',
    level: 'easy',
    round,
    scores: [2, 1],
    guesser: 1,
  });
  expect(scoresOf(match(played(start('cat'), 'cat')))).toEqual([2, 2]);
  expect(scoresOf(match(played(start('cat'), GIVE_UP)))).toEqual([2, 1]);
});

test('two players start level, and swap after each word', () => {
  const opening = matchAfter(undefined);
  expect(opening).toEqual({ scores: [0, 0], guesser: 1 });
  expect(matchAfter({ mode: 'match', round: played(start('cat'), 'cat'), ...opening })).toEqual({
    scores: [0, 1],
    guesser: 0,
  });
});

test('a lesson starts level, and the teams take turns to begin, whoever guessed last', () => {
  expect(newLesson(3)).toEqual({ scores: [0, 0, 0], opener: 0, missed: [] });
  expect(newLesson().scores).toHaveLength(2);
  expect(lessonAfter(lesson(played(start('newt'), 'nz', GIVE_UP)))).toEqual({
    scores: [10, 1, 0],
    opener: 2,
    missed: ['otter', 'newt'],
  });
});
