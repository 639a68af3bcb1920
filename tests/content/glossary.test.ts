import { describe, expect, test } from 'vitest';
import { readEntries } from '../../scripts/words/entries';
import { dataLines } from '../../scripts/words/files';
import { offence } from '../../scripts/words/screen';
import { LANGUAGE_CODES } from '../../src/content/languages';
import { LOCALES } from '../../src/content/messages';
import { asset, lines } from './assets';

const glossary = (name: string) => JSON.parse(asset(`glossary/${name}.json`));
const english: Record<string, string> = glossary('english-emoji');
const foreign = LANGUAGE_CODES.filter((language) => language !== 'en');
const used = new Set([
  ...Object.values(english),
  ...foreign.flatMap((language) => readEntries(language).map(({ clue }) => clue)),
  ...foreign.flatMap((language) => lines(`daily/${language}.txt`).map((line) => line.split('\t')[1])),
]);

describe.each(LOCALES)('the %s glossary', (language) => {
  const { names, regions }: Record<string, Record<string, string>> = glossary(language);

  test('names every emoji of every pack and schedule', () => {
    expect([...used].filter((emoji) => !names[emoji])).toEqual([]);
  });

  test('gives every flag a region that is not the answer', () => {
    const flags = [...used].filter((emoji) => /\p{Regional_Indicator}/u.test(emoji));
    expect(flags).toHaveLength(193);
    expect(flags.filter((flag) => !regions[flag] || regions[flag].includes(names[flag]))).toEqual([]);
  });

  test('passes the screen', () => {
    expect([...Object.values(names), ...Object.values(regions)].filter((name) => offence(name, language))).toEqual([]);
  });
});

test('countries lie where a school atlas puts them', () => {
  expect(glossary('en').regions).toMatchObject({
    '🇫🇷': 'Europe',
    '🇲🇽': 'North America',
    '🇵🇦': 'Central America',
    '🇨🇺': 'Caribbean',
    '🇫🇯': 'Oceania',
  });
});

test('an English entry has an emoji only in that emoji’s sense', () => {
  expect(english).toMatchObject({ 'animals/bat': '🦇', 'home/torch': '🔦', 'countries/Georgia': '🇬🇪' });
  const otherSenses = ['animals/kiwi', 'programming/bug', 'programming/Python', 'school/compass', 'home/plug'];
  expect(otherSenses.filter((id) => english[id])).toEqual([]);
  expect(english['sports/cricket']).toBe('🏏');
});

test('every English country has its flag', () => {
  const countries = readEntries('en').filter(({ category }) => category === 'countries');
  expect(countries.filter(({ word }) => !english[`countries/${word}`])).toEqual([]);
});

test('every overruled English entry exists', () => {
  const ids = readEntries('en').map(({ category, word }) => `${category}/${word}`);
  expect(dataLines('english-emoji.txt').filter((line) => !ids.includes(line.split('\t')[0]))).toEqual([]);
});
