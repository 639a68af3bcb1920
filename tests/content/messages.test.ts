import { expect, test } from 'vitest';
import { messagesIn, piecesIn } from '../../scripts/driver/messages';
import { languageOf } from '../../src/content/language-tags';
import { LOCALES } from '../../src/content/messages';
import { numbersIn } from '../../src/content/messages/numbers';

test.each([
  ['en', '0 words', '1 word', '36,455 words'],
  ['de', '0 Wörter', '1 Wort', '36.455 Wörter'],
  ['fr', '0 mot', '1 mot', '36\u202f455 mots'],
  ['pt', '0 palavras', '1 palavra', '36.455 palavras'],
])('%s counts by its own rules', async (locale, ...texts) => {
  expect([0, 1, 36_455].map((await messagesIn(locale)).wordCount)).toEqual(texts);
});

test.each(LOCALES)('%s has every message, each in one folder only', async (locale) => {
  const names = (await piecesIn(locale)).flatMap(Object.keys).sort();
  expect(names).toEqual(Object.keys(await messagesIn('en')).sort());
});

test('a language may have more than two forms', () => {
  const forms = { one: '# слово', few: '# слова', other: '# слов' };
  expect([21, 3, 11].map((n) => numbersIn('ru').plural(n, forms))).toEqual(['21 слово', '3 слова', '11 слов']);
});

test('a tag gives its language, however a file writes it', () => {
  const tags = ['pt-BR', 'PT_br', 'sr@ijekavian', 'iw', 'und', 'French', '', '__proto__'];
  expect(tags.map(languageOf)).toEqual(['pt', 'pt', 'sr', 'he', 'und', undefined, undefined, undefined]);
});
