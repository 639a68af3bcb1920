import { expect, test } from 'vitest';
import { alphabetFor } from '../../src/content/languages';
import { blanksLeft, spelled } from '../../src/core/draft';
import { newRound } from '../../src/core/round';
import { CLASSIC } from '../../src/core/rules';
import { viewOf } from '../../src/core/view';
import { played, solve, start } from './rounds';

test.each([
  ['', '_ce c_e__', 4],
  ['ir', 'ice cre__', 2],
  ['wxyz', 'wce cxeyz', 0],
])('typing %j into "_ce c_e__" spells %j, with %i blanks left', (typed, word, blanks) => {
  const view = viewOf(played(start('ice cream'), 'ce'));
  const draft = [...typed];
  expect(spelled(view, draft)).toBe(word);
  expect(blanksLeft(view, draft)).toBe(blanks);
  expect(draft).toEqual([...typed]);
});

test.each([
  ['fr', 'Île d’été', 'iledete'],
  ['tr', 'Iğdır', 'ığdır'],
  ['el', 'κόσμος', 'κοσμοσ'],
  ['en', 'café', 'caf'],
] as const)('in %s, %s is solved by typing the keys %s', (language, word, keys) => {
  const round = newRound(word, alphabetFor(language), CLASSIC);
  expect(blanksLeft(viewOf(round), [...keys])).toBe(0);
  expect(viewOf(played(round, solve(spelled(viewOf(round), [...keys])))).outcome).toBe('won');
});
