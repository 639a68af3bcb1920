import fc from 'fast-check';
import { strToU8 } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { tidy } from '../../src/core/alphabet';
import { checkWord } from '../../src/lists/entries/word';
import { writeCsv } from '../../src/lists/formats/csv';
import { read } from './helpers';

const PIECES = [...`abéñж"',;=+-@#|:\\ 😀`, 'Word', 'Clue', '1. ', '- ', '# ', ' - ', '<b>', '&amp;', 'sep=', '; '];
const text = fc.array(fc.constantFrom(...PIECES), { maxLength: 8 }).map((pieces) => tidy(pieces.join('')));
const entry = fc
  .tuple(
    text.filter((word) => checkWord(word).ok),
    text,
  )
  .map(([word, clue]) => (clue ? { word, clue } : { word }));
const list = fc.uniqueArray(entry, { minLength: 1, maxLength: 6, selector: ({ word }) => word.toLowerCase() });

const exported = (entries) => writeCsv({ entries, language: 'en', strict: false });

test('an export reads back the same', async () => {
  const property = fc.asyncProperty(list, async (entries) => {
    expect((await read(strToU8(exported(entries)))).entries).toEqual(entries);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test('an export keeps the notes, the language and the switches', async () => {
  const options = { language: 'es', strict: true, givesArticles: false };
  const list = await read('el rubí, -es\truby\namigo/a\ncolo(u)r', options);
  expect(list.entries.map(({ note }) => note)).toEqual(['-es', '/a', 'colo(u)r']);
  expect(await read(strToU8(writeCsv(list)))).toMatchObject({
    ...options,
    entries: list.entries,
    alphabet: list.alphabet,
  });
});

test('an export of the first release reads back', async () => {
  const { entries, language } = await read(strToU8('\ufeffWord,Clue\r\n"comí","\'=1"\r\n"rubí",""\r\n'));
  expect([language, entries]).toEqual(['es', [{ word: 'comí', clue: '=1' }, { word: 'rubí' }]]);
});

test('no cell starts a formula, whether a spreadsheet parts cells at commas or at semicolons', () => {
  const property = fc.property(list, (entries) => {
    const csv = exported(entries);
    const cells = [...Papa.parse<string[]>(csv, { delimiter: ',' }).data.flat(), ...csv.split(/;|\r\n/)];
    expect(cells.filter((cell) => /^ ?[=+\-@]/.test(cell))).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
