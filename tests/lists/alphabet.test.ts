import { expect, test } from 'vitest';
import { alphabetFor, hasClues, LANGUAGE_CODES } from '../../src/content/languages';
import { keyOf } from '../../src/core/alphabet';
import { alphabetForWords } from '../../src/lists/entries/alphabet';
import { checkWord } from '../../src/lists/entries/word';
import { KEYBOARD_LANGUAGES, keyboardOf, lettersOf } from '../../src/lists/keyboards';
import { expectFitsPhone, expectWinnable, read } from './helpers';

test.each([
  ['en', 'otter wi-fi R2-D2'],
  ['en', 'weather thunder window shadow café knight'],
  ['es', 'niño canción'],
  ['fr', 'été cœur aujourd’hui'],
  ['de', 'Straße Vogel'],
  ['pt', 'coração maçã'],
  ['it', 'città caffè gatto'],
  ['pl', 'żółw'],
  ['tr', 'İzmir ılık'],
  ['ru', 'чай ёж'],
  ['uk', 'пʼять їжак'],
  ['el', 'κόσμος ΉΛΙΟΣ'],
  ['cs', 'řeka kůň žába'],
  ['da', 'bjørn æble'],
  ['vi', 'nước tiếng Việt'],
  ['he', 'מים שָׁלוֹם'],
  ['ar', 'كتاب أسد مدرسة'],
  ['pa', 'ਪੰਜਾਬੀ ਕਿਤਾਬ ਸ਼ੇਰ'],
  ['hi', 'किताब पानी'],
  ['th', 'แมว น้ำ'],
  ['ja', 'りんご コーヒー'],
  ['ko', '사과 딸기 학교'],
  ['am', 'ሰላም ውሃ ቋንቋ'],
  ['bo', 'བོད་ཡིག ཉི་མ'],
  ['dv', 'ދިވެހި ފެން'],
  ['zgh', 'ⴰⵎⴰⵏ ⵜⴰⴼⵓⴽⵜ'],
])('%s is worked out from %s', (language, text) => {
  const words = text.split(' ').map((word) => word.normalize());
  const alphabet = alphabetForWords(words);
  expect(alphabet.language).toBe(language);
  expect(alphabetForWords(words, language)).toEqual(alphabet);
  for (const word of words) expectWinnable(word, alphabet);
  const used = new Set([...words.join('')].map((letter) => keyOf(alphabet, letter)));
  expect([...alphabet.keys].length).toBeGreaterThan(used.size + 5);
});

test.each(KEYBOARD_LANGUAGES.map((code) => [code, keyboardOf(code)]))(
  'the %s keyboard fits a phone and opens all its letters',
  (language, table) => {
    for (const strict of [false, true]) {
      const alphabet = alphabetForWords([lettersOf(table)], language, strict);
      expectFitsPhone(alphabet);
      expect([...lettersOf(table)].filter((letter) => !keyOf(alphabet, letter))).toEqual([]);
      expect(checkWord(table.keys).ok).toBe(true);
    }
  },
);

test.each(LANGUAGE_CODES.filter(hasClues))('%s keeps its usual keyboard', (language) => {
  const usual = alphabetFor(language);
  expect(alphabetForWords([usual.keys], language)).toEqual(usual);
});

test('Hebrew runs right to left and opens final forms, whatever language is asked for', () => {
  const alphabet = alphabetForWords(['מים'], 'en');
  expect([alphabet.language, alphabet.rightToLeft, keyOf(alphabet, 'ם')]).toEqual(['he', true, 'מ']);
});

test('a Korean or Amharic syllable opens with its first consonant', () => {
  const keys = (word, strict?) =>
    [...word].map((letter) => keyOf(alphabetForWords([word], 'en', strict), letter)).join('');
  expect([keys('가딸힣'), keys('가딸힣', true), keys('ላቋም')]).toEqual(['ㄱㄷㅎ', 'ㄱㄸㅎ', 'ለቀመ']);
});

test('a list that Korean Excel saved is read in its code page', async () => {
  const { entries, language } = await read(Buffer.from('bbe7b0fa0d0ac7d0b1b30d0ab0edbee7c0cc0d0a', 'hex'));
  expect([language, ...entries.map(({ word }) => word)]).toEqual(['ko', '사과', '학교', '고양이']);
});

test.each(['café', 'ŋaro', 'Straße', 'βeta'])('the foreign letter of %s hides among others', (word) => {
  const alphabet = alphabetForWords([word], 'en');
  expectWinnable(word, alphabet);
  expect(alphabet.keys.length).toBeGreaterThanOrEqual(26 + 3);
});

test('a language with no table keeps its name', () => {
  expect(alphabetForWords(['fiets'], 'nl-BE')).toMatchObject({ language: 'nl', rows: alphabetFor('en').rows });
});

test('words that need more keys than fit are skipped, and the rest can be won', async () => {
  const words = KEYBOARD_LANGUAGES.map(keyboardOf).map(({ keys }) => keys.slice(-9));
  const { entries, skipped, alphabet, language } = await read([...new Set(words)].join('\n'));
  expectFitsPhone(alphabet);
  expect(new Set(skipped.map(({ reason }) => reason))).toEqual(new Set(['no-keyboard']));
  for (const { word } of entries) expectWinnable(word, alphabet);
  const kept = entries.map(({ word }) => word);
  expect(alphabetForWords(kept, language)).toEqual(alphabet);
});

test.each([
  ['  ice \u00a0cream ', { word: 'ice cream' }],
  ['nin\u0303o\u200b', { word: 'niño' }],
  ['ｃａｔ', { word: 'cat' }],
  ['é'.repeat(80), { word: 'é'.repeat(80) }],
  ['a'.repeat(81), { reason: 'too-long' }],
  ['R2', { reason: 'too-short' }],
  ['\u3164\u3164', { reason: 'too-short' }],
  ['苹果', { reason: 'no-keyboard' }],
  ['caf\ufffd', { reason: 'garbled' }],
])('checkWord(%j)', (text, expected) => {
  expect(checkWord(text)).toMatchObject(expected);
});
