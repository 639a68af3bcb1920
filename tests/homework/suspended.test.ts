import { expect, test } from 'vitest';
import { idOf } from '../../src/core/deck';
import { MOST_ON_PLATFORM } from '../../src/editions/scorm';
import { resumed, suspended } from '../../src/modes/list/alone/suspended';
import { newTry, turnsOf } from '../../src/modes/list/rules';
import { wordFor } from '../lists/helpers';
import { entriesFor } from './school';

const listOf = (length) => entriesFor(Array.from({ length }, (_, n) => wordFor(n)));
const LONGEST_ID = Array(3)
  .fill(2 ** 32 - 1)
  .join('-');

test.each([3, 300, MOST_ON_PLATFORM])(
  'a try of %i words fits a platform, and goes on at the word that is left',
  (count) => {
    const entries = listOf(count);
    const played = entries.slice(0, -1);
    const marks = played.map((entry) => [idOf(entry), 'l']);
    const slips = played.map((entry, n) => [idOf(entry), `ж${wordFor(n * 7919)}`]);
    const text = suspended({ ...newTry(LONGEST_ID), marks, slips }, entries);
    expect(text).toMatch(/^[ -~]{1,4096}$/);
    const held = resumed(text, entries);
    expect([held.marks, turnsOf(held, entries).waiting]).toEqual([marks, entries.slice(-1)]);
    expect(held.slips).toEqual(count < MOST_ON_PLATFORM ? slips : []);
  },
);

test('a try of other words is not resumed', () => {
  expect([resumed(suspended(newTry('1'), listOf(3)), listOf(4)), resumed('', listOf(3))]).toEqual([
    undefined,
    undefined,
  ]);
});
