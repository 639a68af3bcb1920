import { describe, expect, test } from 'vitest';
import { CONCEPTS } from '../../scripts/words/concepts';
import { readEntries, UNTRANSLATED } from '../../scripts/words/entries';
import { glossaryOf } from '../../scripts/words/glossary';
import { offence } from '../../scripts/words/screen';
import { explain } from '../../src/content/clues';
import { LOCALES } from '../../src/content/messages';
import { loadPack } from '../../src/content/packs';
import { dailyEntry } from '../../src/content/schedules';
import { lines } from './assets';

describe.each(LOCALES)('the %s glossary', (locale) => {
  const { names, regions } = glossaryOf(locale);

  test('names every concept', () => {
    expect(CONCEPTS.filter(({ id }) => !names[id])).toEqual([]);
  });

  test.runIf(locale !== 'en')('names every English word but names, titles and sayings', () => {
    const translated = readEntries('en').filter(({ category }) => !UNTRANSLATED.includes(category));
    expect(translated.filter(({ concept }) => !names[concept])).toEqual([]);
  });

  test('gives every flag a name, and a region that is not the answer', () => {
    const flags = Object.keys(regions);
    expect(flags).toHaveLength(193);
    expect(flags.filter((flag) => !names[flag] || regions[flag].includes(names[flag]))).toEqual([]);
  });

  test('passes the screen', () => {
    expect([...Object.values(names), ...Object.values(regions)].filter((name) => offence(name, locale))).toEqual([]);
  });
});

test('countries lie where a school atlas puts them', () => {
  expect(glossaryOf('en').regions).toMatchObject({
    '🇫🇷': 'Europe',
    '🇲🇽': 'North America',
    '🇵🇦': 'Central America',
    '🇨🇺': 'Caribbean',
    '🇫🇯': 'Oceania',
  });
});

describe('what is told about a word', () => {
  const told = async (word, language, locale, pictured?) => {
    const entry = (await loadPack(language)).find((other) => other.word === word);
    return { text: entry.clue, ...(await explain(entry, language, locale, pictured)) };
  };

  test('a speaker reads its clue, and sees its article and picture afterwards', async () => {
    const { text, ...dog } = await told('Hund', 'de', 'de');
    expect(dog).toEqual({ clue: text, meaning: text, written: 'der Hund', emoji: '🐕' });
    expect((await told('eau', 'fr', 'fr')).written).toBe('l’eau');
  });

  test('a learner gets its picture and its translation, and the word’s own riddle after the round', async () => {
    const { text, clue, meaning, riddle } = await told('perro', 'es', 'en');
    expect([clue, meaning, riddle]).toEqual(['🐕 dog', 'dog', text]);
    expect((await told('squeeze', 'en', 'de')).clue).toBe(glossaryOf('de').names.squeeze);
    expect((await told('tenedor', 'es', 'de')).meaning).toBe('Gabel');
    expect((await told('mesa', 'es', 'fr')).meaning).toBe('table');
    expect((await told('Wasser', 'de', 'it')).meaning).toBe('acqua');
    expect((await told('manger', 'fr', 'en')).meaning).toBe('to eat');
  });

  test('a translation that spells the answer is no clue', async () => {
    const [{ text, clue, riddle }, english] = [await told('koala', 'es', 'en'), await told('koala', 'en', 'en')];
    expect([clue, riddle]).toEqual([`🐨 ${english.text}`, text]);
    expect(await told('Frankrijk', 'nl', 'en')).toMatchObject({ clue: '🇫🇷 Europe', meaning: 'France' });
  });

  test('an English word without a translation keeps its clue', async () => {
    const { text, clue, meaning } = await told('Kotlin', 'en', 'fr');
    expect([clue, meaning]).toEqual([text, text]);
  });

  test('a daily word has today’s clue and meaning, whatever picture its schedule names', async () => {
    const day = lines('daily/es.txt').findIndex((line) => line.startsWith('tenedor\t'));
    expect((await explain(await dailyEntry('es', day), 'es', 'de')).meaning).toBe('Gabel');
  });
});
