import { expect, test } from 'vitest';
import { isOver, offers, playGame, shownClue, underWay } from '../../src/core/game';
import { CLUE, GIVE_UP, guess, HINT, start } from './rounds';

const game = (more) => ({ id: 'a', round: start('otter'), level: 'easy', clue: 'It floats', ...more });
const streak = { id: 'a', wins: 0, points: 0 };

test('a game is under way from its first move until its end', () => {
  const begun = playGame(game(), guess('o')).game;
  const ended = playGame(begun, GIVE_UP).game;
  expect([undefined, game(), begun, ended].map(underWay)).toEqual([false, false, true, false]);
  expect([begun, ended].map(isOver)).toEqual([false, true]);
});

test('a refused move leaves the very same game, and says why', () => {
  const before = game();
  const after = playGame(before, guess('7'));
  expect(after.game).toBe(before);
  expect(after.events).toEqual([{ type: 'refused', reason: 'not-a-letter' }]);
});

test('medium sells its clue, once', () => {
  const medium = game({ level: 'medium' });
  const bought = playGame(medium, CLUE).game;
  expect([medium, bought].map(shownClue)).toEqual([undefined, 'It floats']);
  expect([offers(medium, 'clue'), offers(bought, 'clue')]).toEqual([true, false]);
});

test.each([
  ['on easy, which shows it', { level: 'easy' }],
  ['on hard, which keeps it', { level: 'hard' }],
  ['for a word without one', { level: 'medium', clue: undefined }],
])('no clue is sold %s', (_, more) => {
  expect(playGame(game(more), CLUE)).toEqual({ game: game(more), events: [] });
});

test('a hint is sold only where there is a streak’s score to pay from', () => {
  expect(playGame(game({ streak }), HINT).events).toEqual([{ type: 'hinted', key: 'o', positions: [0] }]);
  expect(playGame(game(), HINT)).toEqual({ game: game(), events: [] });
});
