import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Round } from '../../src/core/round';
import { viewOf } from '../../src/core/view';
import { CLUE, GIVE_UP, HINT, played, solve, start } from './rounds';

const score = (round: Round) => viewOf(round).score;
const total = (round: Round) => score(round)?.total ?? Number.NaN;
const games = fc.record({ word: fc.stringMatching(/^ab[a-h]{1,8}$/), turns: fc.constantFrom(0, 12) });

test('a win earns 10 a letter, 20 a life and 10 a hit of the best combo', () => {
  expect(score(played(start('banana'), 'bazn'))).toEqual({ letters: 60, lives: 100, combo: 20, help: 0, total: 180 });
});

test('marks, digits and letters shown at the start earn nothing', () => {
  expect(score(played(start('R2-D2'), 'rd'))?.letters).toBe(20);
  expect(score(played(start('java', { reveal: 3 }), 'a'))?.letters).toBe(10);
});

test('each hint costs 30 and the clue 20', () => {
  expect(score(played(start('planet'), HINT, HINT, CLUE, 'anet'))).toMatchObject({ help: 80, total: 140 });
});

test('a win is worth 10 however much help it took', () => {
  expect(total(played(start('planet', { lives: 1 }), HINT, HINT, HINT, HINT, HINT, 't'))).toBe(10);
});

test('there is no score before the end, or for a loss', () => {
  expect(score(played(start('cat'), 'ca'))).toBeUndefined();
  expect(score(played(start('cat'), 'ca', GIVE_UP))).toBeUndefined();
});

test('any help lowers the score, even where a hint saves a turn', () => {
  const property = fc.property(games, fc.constantFrom(HINT, CLUE), ({ word, turns }, help) => {
    const round = start(word, { turns });
    expect(total(played(round, help, word))).toBeLessThan(total(played(round, word)));
  });
  fc.assert(property, { seed: 2 });
});

test('solving never scores less than tapping the letters that are left', () => {
  const property = fc.property(games, fc.stringMatching(/^[b-k]{0,4}$/), ({ word, turns }, tried) => {
    const round = played(start(word, { turns }), tried);
    expect(total(played(round, solve(word)))).toBeGreaterThanOrEqual(total(played(round, word)));
  });
  fc.assert(property, { seed: 3 });
});
