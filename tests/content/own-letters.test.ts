import { describe, expect, test } from 'vitest';
import { explain } from '../../src/content/clues';
import { alphabetFor, LANGUAGE_CODES } from '../../src/content/languages';
import { LOCALES } from '../../src/content/messages';
import { loadPack } from '../../src/content/packs';
import { keyOf, spells } from '../../src/core/alphabet';
import { CLASSIC } from '../../src/core/rules';
import { alphabetOfList } from '../../src/lists/entries/alphabet';
import { separatorIn, writeCsv } from '../../src/lists/formats/csv';
import { makeFragment, parseFragment } from '../../src/lists/link/fragment';
import { wordsFor } from '../../src/terminal/words';
import { vowelsOf } from '../../src/twists/vowels';
import released from '../fixtures/formats/link-keys-2.json';
import { read } from '../lists/helpers';

const VOWELS = {
  'en fr de nl af id it pt es ca gl eu hr bs sl': 'aeiou',
  'sv fi': 'aeiouåäö',
  'da no': 'aeiouæøå',
  is: 'aáeéiíoóuúýæö',
  et: 'aeiouõäöü',
  pl: 'aąeęioóu',
  cs: 'aáeéěiíoóuúůý',
  sk: 'aáäeéiíoóôuúý',
  hu: 'aáeéiíoóöőuúüű',
  ro: 'aăâeiîou',
  lt: 'aąeęėiįouųū',
  lv: 'aāeēiīouū',
  sq: 'aeëiou',
  tr: 'aeıioöuü',
  az: 'aeəıioöuü',
  ru: 'аеиоуыэюя',
  uk: 'аеєиіїоуюя',
  be: 'аеёіоуыэюя',
  bg: 'аеиоуъюя',
  'sr mk': 'аеиоу',
  kk: 'аәеёиоөуұүыіэюя',
  el: 'αεηιουω',
  hy: 'աեէըիոօ',
  ka: 'აეიოუ',
};
const MORE_VOWELS = { de: 'äöü', fr: 'œ' };
const Y_IS_A_VOWEL = 'af cs da de en fi fr is lt nl no pl sk sq sv';

describe.each(LANGUAGE_CODES)('%s', (language) => {
  test.each([false, true])(
    'has one keyboard in the pack, an own list, its link and the terminal (strict: %s)',
    async (strict) => {
      const alphabet = alphabetFor(language, strict);
      const words = (await loadPack(language)).map(({ word }) => word).filter((word) => /^\p{L}+$/u.test(word));
      // One word for each letter.
      const some = [
        ...new Set([...new Set(words.join(''))].map((letter) => words.find((word) => word.includes(letter)))),
      ];
      const list = await read(some.join('\n'), { language, strict });
      const { shared } = parseFragment(makeFragment({ ...list, name: '', rules: CLASSIC, picture: '' }));
      expect([list.alphabet, alphabetOfList(shared)]).toEqual([alphabet, alphabet]);
      for (const word of strict ? [] : some) expect((await wordsFor({ word, language })).alphabet).toEqual(alphabet);
    },
  );

  test('gives a released link the keys that it had', () => {
    const { link, alphabet } = released[language];
    const { shared } = parseFragment(link);
    const passedOn = parseFragment(makeFragment(shared)).shared;
    expect([alphabetOfList(shared), alphabetOfList(passedOn)]).toEqual([alphabet, alphabet]);
  });

  test('has its own vowels', () => {
    const [, usual] = Object.entries(VOWELS).find(([codes]) => codes.split(' ').includes(language));
    const vowels = usual + (MORE_VOWELS[language] ?? '') + (Y_IS_A_VOWEL.includes(language) ? 'y' : '');
    expect(vowelsOf(alphabetFor(language)).sort()).toEqual([...vowels].sort());
  });

  test('gives a learner, for each translated word, more than a riddle in that language, and never the answer', async () => {
    const pack = (await loadPack(language)).filter(({ concept }) => concept);
    for (const locale of LOCALES.filter((other) => other !== language)) {
      const told = await Promise.all(
        pack.map(async (entry) => ({ ...entry, told: (await explain(entry, language, locale)).clue })),
      );
      expect(told.filter(({ told, clue, emoji }) => !emoji && told === clue)).toEqual([]);
      const added = told.map(({ told, clue, word }) => ({ word, text: told.replace(clue, '') }));
      expect(
        added.filter(({ word, text }) =>
          text.split(' ').some((part) => spells(part, word) && (word.length > 2 || spells(word, part))),
        ),
      ).toEqual([]);
    }
  });
});

test('in a Finnish list, A does not open Ä', async () => {
  const { alphabet } = await read('mäki\ntalo', { language: 'fi' });
  expect(keyOf(alphabet, 'ä')).toBe('ä');
});

test.each([
  ['en-GB', ','],
  ['es-MX', ','],
  ['de-DE', ';'],
  ['de-CH', ';'],
  ['it-CH', ';'],
  ['fr', ';'],
])('an export for %s is parted by “%s”, and reads back whole', async (region, separator) => {
  const list = await read('die Gabel, -n\tfork; a "tool", sharp\nder Löffel\t=spoon', { language: 'de', strict: true });
  const text = writeCsv(list, region);
  expect([separatorIn(region), text.slice(1, 10)]).toEqual([separator, `Word${separator}Clue`]);
  expect(await read(text)).toMatchObject({ entries: list.entries, language: 'de', strict: true });
});
