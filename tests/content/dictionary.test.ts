import { expect, test } from 'vitest';
import { dictionaryFiles } from '../../scripts/words/dictionary';
import { offence } from '../../scripts/words/screen';
import { asset, lines } from './assets';

const words = lines('dictionary/en.txt');

test('holds at least 30,000 sorted, distinct words of 4 to 12 letters', () => {
  expect(words.length).toBeGreaterThanOrEqual(30_000);
  expect(words.filter((word, index) => !/^[a-z]{4,12}$/.test(word) || word <= (words[index - 1] ?? ''))).toEqual([]);
});

test('passes the screen', () => {
  expect(words.filter((word) => offence(word, 'en'))).toEqual([]);
});

test('leaves out grim and adult words, but not their innocent look-alikes', () => {
  const present = (list: string) => list.split(' ').filter((word) => words.includes(word));
  expect(present('hanged gallows suicidal lynching murdered foreplay heroin')).toEqual([]);
  expect(present('hangar hunger heroine pudding therapist')).toHaveLength(5);
});

test('is what the script writes', () => {
  expect(Object.entries(dictionaryFiles()).flatMap(([path, text]) => (asset(path) === text ? [] : path))).toEqual([]);
});

test('Evil has base forms that people know, the most familiar first', () => {
  const evil = lines('dictionary/evil.txt');
  const odd = ['automobiled', 'dapperer', 'stations', 'blessings', 'reaching', 'abdicate'];
  expect(odd.filter((word) => evil.includes(word))).toEqual([]);
  const places = ['question', 'umbrella', 'fortitude'].map((word) => evil.indexOf(word));
  expect(places[0]).toBeGreaterThanOrEqual(0);
  expect(places).toEqual(places.toSorted((a, b) => a - b));
});
