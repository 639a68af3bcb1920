import { describe, expect, test } from 'vitest';
import { alphabetFor, LANGUAGE_CODES, type Language } from '../../src/content/languages';
import {
  type Alphabet,
  alphabeticalRows,
  alphabetOf,
  capital,
  characters,
  keyOf,
  tidy,
  withKeys,
} from '../../src/core/alphabet';
import { newRound } from '../../src/core/round';
import { CLASSIC } from '../../src/core/rules';
import { viewOf } from '../../src/core/view';
import { alphabetForWords } from '../../src/lists/entries/alphabet';
import { played } from './rounds';

/** Has lives enough to try every key. */
const seen = (word: string, alphabet: Alphabet, letters = '') =>
  viewOf(played(newRound(word, alphabet, { ...CLASSIC, lives: 99 }), letters));
const onScreen = (alphabet: Alphabet) => alphabet.rows.join('');

describe.each([
  ['a pack', (_: string, language: Language, strict = false) => alphabetFor(language, strict)],
  ['a list', (word: string, language: Language, strict = false) => alphabetForWords([word], language, strict)],
])('with the alphabet of %s', (_, alphabetWith) => {
  test.each<[string, Language, string, string]>([
    ['été', 'fr', 'E', 'é_é'],
    ['e\u0301te\u0301', 'fr', 'e', 'é_é'],
    ['été', 'fr', 'é', 'é_é'],
    ['canción', 'es', 'o', '_____ó_'],
    ['niño', 'es', 'N', 'n___'],
    ['niño', 'es', 'Ñ', '__ñ_'],
    ['Straße', 'de', 's', 'S_____'],
    ['Straße', 'de', 'ß', '____ß_'],
    ['İzmir', 'tr', 'i', 'İ__i_'],
    ['ılık', 'tr', 'i', '____'],
    ['ılık', 'tr', 'I', 'ı_ı_'],
    ['κόσμος', 'el', 'σ', '__σ__ς'],
    ['чай', 'ru', 'й', '__й'],
    ['Vogel', 'de', 'v', 'V____'],
  ])('%s (%s), guess %s: %s', (word, language, letter, pattern) => {
    expect(seen(word, alphabetWith(word, language), letter).pattern).toBe(pattern);
  });

  test('и is a miss in чай', () => {
    expect(seen('чай', alphabetWith('чай', 'ru'), 'и')).toMatchObject({ pattern: '___', misses: 1 });
  });

  test('under strict accents ó is a key of its own, but final sigma still opens with σ', () => {
    const spanish = alphabetWith('canción', 'es', true);
    expect(onScreen(spanish)).toContain('ó');
    expect(seen('canción', spanish, 'o').misses).toBe(1);
    expect(seen('canción', spanish, 'Ó').pattern).toBe('_____ó_');
    expect(seen('κόσμος', alphabetWith('κόσμος', 'el', true), 'σο').pattern).toBe('__σ_ος');
  });

  test.each<[string, Language, string]>([
    ['wi-fi', 'en', '__-__'],
    ['aujourd’hui', 'fr', '_______’___'],
    ['пʼять', 'uk', '_ʼ___'],
    ['R2-D2', 'en', '_2-_2'],
    ['ice cream', 'en', '___ _____'],
    ['hy\u00adphen', 'en', '______'],
    ['\ufeffze\u200br\u200do\u3164', 'en', '____'],
    ['cafe\u00ad\u0301', 'fr', '____'],
    ['niño', 'es', '____'],
    ['Straße', 'de', '______'],
    ['cœur', 'fr', '____'],
    ['żółw', 'pl', '____'],
  ])('%j (%s) starts as %s and is won with the keys on screen', (word, language, pattern) => {
    const alphabet = alphabetWith(word, language);
    expect(seen(word, alphabet).pattern).toBe(pattern);
    expect(seen(word, alphabet, onScreen(alphabet)).outcome).toBe('won');
  });
});

describe('a list in a language without a pack', () => {
  test('Hebrew runs right to left, and מ opens its final form', () => {
    const alphabet = alphabetForWords(['מים'], 'he');
    expect(alphabet.rightToLeft).toBe(true);
    expect(seen('מים', alphabet, 'מ').pattern).toBe('מ_ם');
  });

  test.each([undefined, 'en', 'nb'])('bjørn, said to be in %s, hides its ø and can be won', (language) => {
    const alphabet = alphabetForWords(['bjørn'], language);
    expect(seen('bjørn', alphabet).pattern).toBe('_____');
    expect(seen('bjørn', alphabet, onScreen(alphabet)).outcome).toBe('won');
  });
});

describe('keyboards', () => {
  test.each(LANGUAGE_CODES)('%s has each key once, in rows of at most 12, and its capital plays it', (language) => {
    for (const alphabet of [alphabetFor(language), alphabetFor(language, true)]) {
      const keys = [...alphabet.keys];
      expect([...onScreen(alphabet)].sort()).toEqual([...new Set(keys)].sort());
      expect(alphabeticalRows(alphabet).join('')).toBe(alphabet.keys);
      expect([...alphabet.rows, ...alphabeticalRows(alphabet)].filter((row) => row.length > 12)).toEqual([]);
      expect(keys.map((key) => keyOf(alphabet, capital(language, key)))).toEqual(keys);
    }
  });

  test('extra keys fill the last row before they start another', () => {
    expect(withKeys(alphabetFor('en'), [...'àéîõü']).rows.slice(2)).toEqual(['zxcvbnmàéîõü']);
    expect(withKeys(alphabetFor('en'), [...'àéîõüñç']).rows.slice(2)).toEqual(['zxcvbnm', 'àéîõüñç']);
  });

  test('an empty keyboard takes its first keys', () => {
    expect(withKeys(alphabetOf('und', { keys: '', rows: [] }), ['a'])).toMatchObject({ keys: 'a', rows: ['a'] });
  });
});

describe('text', () => {
  test('capitals follow the language, and ß stays ß', () => {
    expect([capital('en', 'i'), capital('tr', 'i'), capital('tr', 'ı'), capital('de', 'ß')]).toEqual([...'IİIß']);
  });

  test('spaces are evened out and control characters dropped', () => {
    expect(tidy(' ice\t\u00a0cr\u0007eam\n')).toBe('ice cream');
  });

  test('a mark that cannot be composed shares the slot and the key of its letter', () => {
    expect(characters('aq\u0303b')).toEqual(['a', 'q\u0303', 'b']);
    expect(seen('aq\u0303b', alphabetFor('en'), 'q').pattern).toBe('_q\u0303_');
  });

  test('a letter with no key is open from the start', () => {
    expect(seen('café', alphabetFor('en')).pattern).toBe('___é');
  });
});
