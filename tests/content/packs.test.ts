import { describe, expect, test } from 'vitest';
import { cldrFiles } from '../../scripts/words/cldr';
import { CONCEPTS } from '../../scripts/words/concepts';
import { readEntries } from '../../scripts/words/entries';
import { dataLines, readRows } from '../../scripts/words/files';
import { annotation } from '../../scripts/words/nouns';
import { offence } from '../../scripts/words/screen';
import { hasClues, LANGUAGE_CODES } from '../../src/content/languages';
import { GROWN_UP } from '../../src/content/words';
import { tidy } from '../../src/core/alphabet';
import { asset, keyless, repeats } from './assets';

const FOREIGN = LANGUAGE_CODES.filter((language) => language !== 'en');
const things = (language) => readEntries(language).filter(({ category }) => category !== 'countries');
const spoilers = (language) =>
  readEntries(language).filter(({ word, clue }) => clue.toLowerCase().includes(word.toLowerCase()));

describe.each(LANGUAGE_CODES)('the %s pack', (language) => {
  const entries = readEntries(language);
  const words = entries.map(({ word }) => word);

  test('has at least 15 words in every category, or 7 in a picture language', () => {
    const size = (category: string) => entries.filter((entry) => entry.category === category).length;
    const categories = [...new Set(entries.map(({ category }) => category))];
    expect(categories.filter((category) => size(category) < (hasClues(language) ? 15 : 7))).toEqual([]);
  });

  test('has tidy words of at most 30 characters, each with a clue that does not hold it', () => {
    expect(entries.filter(({ word, clue }) => !word || !clue || word !== tidy(word) || word.length > 30)).toEqual([]);
    expect(spoilers(language)).toEqual([]);
  });

  test('has a key for every letter, and no word twice', () => {
    expect(keyless(words, language)).toEqual([]);
    expect(repeats(words, language)).toEqual([]);
  });

  test('passes the screen', () => {
    expect(entries.flatMap(({ word, clue }) => offence(word, language) ?? offence(clue, language) ?? [])).toEqual([]);
  });

  test('has first words, each short and with a picture', () => {
    const first = entries.filter((entry) => entry.inFirstWords);
    expect(first.length).toBeGreaterThanOrEqual(language === 'en' ? 150 : 100);
    expect(first.filter(({ word, emoji }) => !emoji || !/^\p{L}{3,7}$/u.test(word))).toEqual([]);
  });
});

describe('the English pack', () => {
  const entries = readEntries('en');
  const named = (word) => entries.find((entry) => entry.word === word);

  test('has 3,000 entries, with categories for grown-ups, each rated for familiarity', () => {
    expect(entries.length).toBeGreaterThanOrEqual(3000);
    expect(entries.map(({ category }) => category)).toEqual(expect.arrayContaining(GROWN_UP));
    expect(entries.filter(({ familiarity }) => ![1, 2, 3].includes(familiarity))).toEqual([]);
  });

  test('has the everyday words, and none that only the British know', () => {
    expect(['cat', 'dog', 'mother', 'water', 'red', 'seven', 'run'].filter((word) => !named(word))).toEqual([]);
    expect(['budgie', 'conker', 'lorry', 'wellingtons', 'spanner'].filter(named)).toEqual([]);
  });

  test('gives a word a picture only in that picture’s sense, and every country its flag', () => {
    expect(['bat', 'Georgia', 'bug', 'Python'].map((word) => named(word).emoji)).toEqual(['🦇', '🇬🇪', '', '']);
    expect(entries.filter(({ category, emoji }) => category === 'countries' && !emoji)).toEqual([]);
  });

  test('has every entry that is given a picture of its own', () => {
    const ids = entries.map(({ category, word }) => `${category}/${word}`);
    expect(dataLines('english-emoji.txt').filter((line) => !ids.includes(line.split('\t')[0]))).toEqual([]);
  });
});

test.each(FOREIGN)('%s has 193 countries, and only letters, spaces, hyphens and apostrophes', (language) => {
  const entries = readEntries(language);
  expect(entries.length - things(language).length).toBe(193);
  expect(entries.filter(({ word }) => !/^\p{L}+([ ’-]\p{L}+)*$/u.test(word))).toEqual([]);
});

test.each(FOREIGN.filter(hasClues))(
  '%s translates every concept, and plays 800 with short written clues',
  (language) => {
    const rows = readRows(`translations/${language}.txt`);
    expect(rows.map(([id, word]) => word && id)).toEqual(CONCEPTS.map(({ id }) => id));
    expect(things(language).length).toBeGreaterThanOrEqual(800);
    expect(things(language).filter(({ clue }) => !/\p{L}/u.test(clue) || clue.length > 60)).toEqual([]);
  },
);

test.each(['es', 'fr', 'de', 'pt', 'it', 'el'])(
  'every animal, food and thing at home has its article in %s',
  (language) => {
    const nouns = things(language).filter(({ category }) => ['animals', 'food', 'home'].includes(category));
    expect(nouns.filter(({ article }) => !article)).toEqual([]);
  },
);

test('26 picture languages or more have 250 things each, with the picture as the clue', () => {
  const languages = FOREIGN.filter((language) => !hasClues(language));
  expect(languages.length).toBeGreaterThanOrEqual(26);
  expect(languages.filter((language) => things(language).length < 250)).toEqual([]);
  expect(languages.flatMap(things).filter(({ clue, emoji }) => clue !== emoji)).toEqual([]);
});

test('the committed countries and picture words are what the script writes', () => {
  expect(Object.entries(cldrFiles()).flatMap(([path, text]) => (asset(path) === text ? [] : path))).toEqual([]);
});

test('naming something that CLDR does not know is an error', () => {
  expect(() => annotation('no emoji', 'es')).toThrow('CLDR has no name');
});

test.each(LANGUAGE_CODES.filter(hasClues))('%s plays 270 verbs, adjectives and greetings', (language) => {
  const common = things(language).filter(({ category }) => ['actions', 'describing', 'greetings'].includes(category));
  expect(common.length).toBeGreaterThanOrEqual(270);
});

test.each([
  ['de', ['sein', 'haben', 'danke', 'hallo']],
  ['es', ['ser', 'estar', 'tener', 'hola', 'gracias']],
  ['fr', ['être', 'avoir', 'merci']],
])('%s has a beginner’s first words', (language, words) => {
  expect(things(language).map(({ word }) => word)).toEqual(expect.arrayContaining(words));
});
