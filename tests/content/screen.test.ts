import { expect, test } from 'vitest';
import { offence } from '../../scripts/words/screen';

test.each([
  ['en', 'bitch', 'a published word'],
  ['en', 'bitchiest', 'an inflection that no list has'],
  ['en', 'groping', 'a dropped e'],
  ['en', 'crapped', 'a doubled consonant'],
  ['en', 'orgies', 'y turned to i'],
  ['en', 'nooses', 'a denied word'],
  ['en', 'suicidally', 'a denied stem'],
  ['en', 'blow jobs', 'an inflected phrase'],
  ['es', 'putitas', 'a diminutive'],
  ['fr', 'salopes', 'a plural'],
  ['de', 'huren', 'a plural'],
  ['pt', 'merdas', 'a plural'],
  ['it', 'forche', 'a plural'],
  ['pl', 'kurwami', 'a case'],
  ['tr', 'idamlar', 'a plural'],
  ['ru', 'жопой', 'a case'],
  ['uk', 'дупою', 'a case'],
  ['el', 'μαλακεσ', 'a plural'],
])('%s: catches "%s", %s', (language, text) => {
  expect(offence(text, language)).toBe(text);
});

test.each([
  ['en', 'What a BITCH!', 'bitch'],
  ['en', 'the hang\u00adman’s rope', 'hangman'],
  ['tr', 'İDAM', 'idam'],
  ['el', 'Μαλάκας', 'μαλακασ'],
])('%s: sees through the case and marks of "%s"', (language, text, found) => {
  expect(offence(text, language)).toBe(found);
});

test.each([
  ['en', 'fruit'],
  ['en', 'a classic cockpit in Scunthorpe'],
  ['en', 'butter and spices'],
  ['en', ''],
  ['it', 'pesce'],
  ['pl', 'jajko'],
])('%s: passes "%s"', (language, text) => {
  expect(offence(text, language)).toBeUndefined();
});

test('an allowed word does not excuse its neighbour', () => {
  expect(offence('butter bitch', 'en')).toBe('bitch');
});

test('refuses to vouch for a language that it has no lists for', () => {
  expect(() => offence('word', 'xx')).toThrow(RangeError);
});
