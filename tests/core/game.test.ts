import { expect, test } from 'vitest';
import { isAllowed, isOver, offersOf, playGame, shownClue, underWay } from '../../src/core/game';
import { CLUE, GIVE_UP, guess, HINT, start } from './rounds';

const game = (more) => ({ id: 'a', round: start('otter'), clue: 'It floats', ...more });
const ON_REQUEST = { clue: 'on-request' };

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

test('a clue on request is given once', () => {
  const asked = playGame(game(), CLUE).game;
  expect([game(), asked].map((one) => shownClue(one, ON_REQUEST))).toEqual([undefined, 'It floats']);
  expect([game(), asked].map((one) => offersOf(one, ON_REQUEST).clue)).toEqual([true, false]);
});

test.each([
  ['where it is shown', {}, 'shown'],
  ['where it is withheld', {}, 'withheld'],
  ['for a word without one', { clue: undefined }, 'on-request'],
])('no clue can be asked for %s', (_, more, clue) => {
  expect(isAllowed(game(more), CLUE, { clue })).toBe(false);
});

test('there are hints only where the mode has them, and a guess is always allowed', () => {
  expect([{ hints: true }, {}].map((help) => isAllowed(game(), HINT, help))).toEqual([true, false]);
  expect(isAllowed(game(), guess('o'), {})).toBe(true);
});
