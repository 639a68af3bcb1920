import { describe, expect, test } from 'vitest';
import { cldrFiles } from '../../scripts/words/cldr';
import { readEntries } from '../../scripts/words/entries';
import { named } from '../../scripts/words/nouns';
import { offence } from '../../scripts/words/screen';
import { LANGUAGE_CODES } from '../../src/content/languages';
import { tidy } from '../../src/core/alphabet';
import { asset, keyless, repeats } from './assets';

const built = cldrFiles();

describe.each(LANGUAGE_CODES)('the %s pack', (language) => {
  const entries = readEntries(language);
  const words = entries.map(({ word }) => word);

  test('has at least 15 words in every category', () => {
    const size = (category: string) => entries.filter((entry) => entry.category === category).length;
    expect([...new Set(entries.map(({ category }) => category))].filter((category) => size(category) < 15)).toEqual([]);
  });

  test('has tidy words of at most 30 characters, each with a clue', () => {
    expect(entries.filter(({ word, clue }) => !word || !clue || word !== tidy(word) || word.length > 30)).toEqual([]);
  });

  test('has a key for every letter', () => {
    expect(keyless(words, language)).toEqual([]);
  });

  test('has no word twice', () => {
    expect(repeats(words, language)).toEqual([]);
  });

  test('passes the screen', () => {
    expect(entries.filter(({ word, clue }) => offence(word, language) ?? offence(clue, language))).toEqual([]);
  });
});

describe('the English pack', () => {
  const entries = readEntries('en');

  test('has 2,000 entries in 14 categories or more', () => {
    const categories = [...new Set(entries.map(({ category }) => category))];
    expect(entries.length).toBeGreaterThanOrEqual(2000);
    expect(categories.length).toBeGreaterThanOrEqual(14);
    expect(categories).toEqual(expect.arrayContaining(['animals', 'countries', 'movies', 'food', 'programming']));
  });

  test('has no clue that contains its answer', () => {
    expect(entries.filter(({ word, clue }) => clue.toLowerCase().includes(word.toLowerCase()))).toEqual([]);
  });
});

describe.each(LANGUAGE_CODES.filter((language) => language !== 'en'))('the %s pack from CLDR', (language) => {
  const entries = readEntries(language);

  test('has 193 countries and at least 300 nouns', () => {
    const countries = entries.filter(({ category }) => category === 'countries');
    expect(countries).toHaveLength(193);
    expect(entries.length - countries.length).toBeGreaterThanOrEqual(300);
  });

  test('has only letters, spaces, hyphens and apostrophes in its words', () => {
    expect(entries.filter(({ word }) => !/^\p{L}+([ ’-]\p{L}+)*$/u.test(word))).toEqual([]);
  });

  test('has one colour emoji as each clue, so that no clue spells its answer', () => {
    expect(entries.filter(({ clue }) => !/^\p{RGI_Emoji}$/v.test(clue))).toEqual([]);
  });

  test('has no file that the script does not write', () => {
    expect(entries.filter(({ category }) => !built[`words/${language}/${category}.txt`])).toEqual([]);
  });
});

test('the committed packs and glossaries are what the script writes', () => {
  expect(Object.keys(built).filter((path) => asset(path) !== built[path])).toEqual([]);
});

test('naming something that CLDR does not know is an error', () => {
  expect(() => named(['no emoji'], 'es')).toThrow('CLDR has no name');
});
