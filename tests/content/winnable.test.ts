import { describe, expect, test } from 'vitest';
import { alphabetFor, LANGUAGE_CODES } from '../../src/content/languages';
import { loadPack } from '../../src/content/packs';
import { type Alphabet, alphabeticalRows } from '../../src/core/alphabet';
import { type Move, newRound, opening, stateOf } from '../../src/core/round';
import { CLASSIC } from '../../src/core/rules';
import { lines } from './assets';

/** Whether every letter starts hidden, and pressing the right keys among `rows` wins without a miss. */
function winnable(word: string, alphabet: Alphabet, rows: string[]): boolean {
  const round = newRound(word, alphabet, CLASSIC);
  const { tiles } = opening(round);
  if (tiles.some(({ character, open }) => open && /[\p{Lu}\p{Ll}\p{Lo}]/u.test(character))) return false;
  const needed = new Set(tiles.map(({ key }) => key));
  const moves = [...rows.join('')].filter((key) => needed.has(key)).map((key): Move => ({ type: 'guess', key }));
  const { outcome, misses } = stateOf({ ...round, moves });
  return outcome === 'won' && misses === 0;
}

describe.each(LANGUAGE_CODES)('every shipped and daily word in %s', async (language) => {
  const shipped = (await loadPack(language)).map(({ word }) => word);
  const daily = lines(`daily/${language}.txt`).map((line) => line.replace(/\t.*/, ''));
  const words = [...new Set([...shipped, ...daily])];

  test.each(['folded', 'strict'])('is won on both keyboards with accents %s', (accents) => {
    expect(Math.min(shipped.length, daily.length)).toBeGreaterThanOrEqual(250);
    const alphabet = alphabetFor(language, accents === 'strict');
    for (const rows of [alphabet.rows, alphabeticalRows(alphabet)]) {
      expect(words.filter((word) => !winnable(word, alphabet, rows))).toEqual([]);
    }
  });
});
