import { expect, test } from 'vitest';
import { categoryDrawings } from '../../scripts/words/drawings';
import { readEntries } from '../../scripts/words/entries';
import { loadDrawing } from '../../src/content/drawings';
import { splitClue } from '../../src/content/emoji';
import { LANGUAGE_CODES } from '../../src/content/languages';
import { en } from '../../src/content/messages/en';

const ENTRIES = LANGUAGE_CODES.flatMap(readEntries);

test('every picture of a word is shipped as a drawing, and is found at the start of a clue', async () => {
  const all = [...new Set(ENTRIES.map(({ emoji }) => emoji).filter(Boolean))];
  expect(all.length).toBeGreaterThan(700);
  for (const emoji of all) {
    expect(await loadDrawing(emoji), emoji).toMatch(/^data:image\/svg/);
    expect(splitClue(`${emoji} a clue`)).toEqual({ emoji, text: 'a clue' });
  }
  expect(await loadDrawing('🫠')).toBeUndefined();
});

test('every category has a name and a picture', () => {
  const named = Object.keys(en.categories);
  expect(named).toEqual(expect.arrayContaining([...new Set(ENTRIES.map(({ category }) => category))]));
  expect(Object.keys(categoryDrawings()).sort()).toEqual(named.sort());
});

test.each([
  ['🐕', '🐕', ''],
  ['it barks 🐕', '🐕', 'it barks'],
  ['👩🏽‍🚒', '👩🏽‍🚒', ''],
  ['🌧️ + 🏹', undefined, '🌧️ + 🏹'],
  ['I ❤️ you', undefined, 'I ❤️ you'],
  ['© means this', undefined, '© means this'],
  ['7 days', undefined, '7 days'],
])('the clue “%s” has the picture %s', (clue, emoji, text) => {
  expect(splitClue(clue)).toEqual({ emoji, text });
});
