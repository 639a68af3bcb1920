import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { expect } from 'vitest';
import type { Alphabet } from '../../src/core/alphabet';
import { newRound, play } from '../../src/core/round';
import { CLASSIC } from '../../src/core/rules';
import { viewOf } from '../../src/core/view';
import { type ReadOptions, readList } from '../../src/lists/read';

const FIXTURES = new URL('../fixtures/lists/', import.meta.url);

export const fixture = (name: string) => new Uint8Array(readFileSync(new URL(name, FIXTURES)));

export async function read(input: Uint8Array | string, options?: ReadOptions) {
  const reading = await readList(input, options);
  if (!reading.ok) throw new Error(`Refused: ${reading.problem}`);
  return reading;
}

/** Entries as `word {note}=clue`, without the parts that they lack. */
export async function brief(input: Uint8Array | string, options?: ReadOptions) {
  return (await read(input, options)).entries.map(
    ({ word, clue, note }) => word + (note ? ` {${note}}` : '') + (clue ? `=${clue}` : ''),
  );
}

/** Every letter starts hidden, and the keys on screen open them all. */
export function expectWinnable(word: string, alphabet: Alphabet) {
  let round = newRound(word, alphabet, { ...CLASSIC, lives: 99 });
  const { tiles } = viewOf(round);
  expect(tiles.filter(({ character }) => /^(?![ªº])[\p{Lu}\p{Ll}\p{Lo}]/u.test(character))).toEqual([]);
  expect(tiles.filter(({ kind }) => kind === 'hidden').length).toBeGreaterThan(1);
  for (const key of alphabet.rows.join('')) round = play(round, { type: 'guess', key }).round;
  expect(viewOf(round)).toMatchObject({ outcome: 'won', pattern: word });
}

export function expectFitsPhone({ rows, keys }: Alphabet) {
  expect(rows.length).toBeLessThanOrEqual(6);
  expect(Math.max(...rows.map((row) => [...row].length))).toBeLessThanOrEqual(12);
  expect([...rows.join('')].sort()).toEqual([...new Set(keys)].sort());
}

export function sheet(rows: (string | number)[][]) {
  const cell = (value: string | number, place: string) =>
    typeof value === 'number'
      ? `<c r="${place}"><v>${value}</v></c>`
      : `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const row = (cells: (string | number)[], at: number) =>
    `<row r="${at + 1}">${cells.map((value, column) => cell(value, `${'ABCD'[column]}${at + 1}`)).join('')}</row>`;
  return rows.map(row).join('');
}

/** A cell's `s` is its place among these. */
export const FORMATS = [
  'General',
  'd mmmm yyyy',
  'h:mm AM/PM',
  '[h]:mm',
  '£#,##0.00',
  '0.0%',
  '# ??/??',
  '000',
  'dddd',
];

export function workbook(...sheets: string[]) {
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const each = (make: (id: number) => string) => sheets.map((_, at) => make(at + 1)).join('');
  const parts = {
    '[Content_Types].xml': '<Types/>',
    'xl/styles.xml': `<styleSheet><numFmts>${FORMATS.map((code, at) => `<numFmt numFmtId="${200 + at}" formatCode="${code}"/>`).join('')}</numFmts><cellXfs>${FORMATS.map((_, at) => `<xf numFmtId="${200 + at}"/>`).join('')}</cellXfs></styleSheet>`,
    '_rels/.rels': `<Relationships><Relationship Id="r" Type="${type}/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${each((id) => `<sheet name="S${id}" sheetId="${id}" r:id="r${id}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((id) => `<Relationship Id="r${id}" Type="${type}/worksheet" Target="worksheets/${id}.xml"/>`)}<Relationship Id="s" Type="${type}/styles" Target="styles.xml"/></Relationships>`,
    ...Object.fromEntries(
      sheets.map((rows, at) => [
        `xl/worksheets/${at + 1}.xml`,
        `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
      ]),
    ),
  };
  const files = Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]);
  return zipSync(Object.fromEntries(files), { level: 1, mtime: new Date(2020, 0, 1) });
}

/** A different word for each number. */
export const wordFor = (n: number) => `w${String(n).replace(/\d/g, (digit) => 'abcdefghij'.charAt(Number(digit)))}`;
