import { strToU8, Unzip, UnzipInflate, unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { findHeader } from '../entries/headers';
import { best } from '../entries/language';
import { filled, withoutColours } from '../entries/word';
import { feed, Meter } from '../inflate';
import { LIST_LIMITS } from '../options';
import { type Grid, type Row, Unreadable } from '../reading';
import { textOfHtml } from './html';
import { withoutMarkers } from './markers';

const MOST_CELLS = 5_000_000;
const LAST_ROW = 1_048_576;
const WORKBOOK = 'xl/workbook.xml';
const SHEET = /<(?:\w+:)?sheet\s[^<>]*\/>/g;
const ERROR_TYPE = /(<(?:\w+:)?c\s(?:[^<>]{0,200}?\s)?t\s*=\s*["'])e(?=["'])/g;

interface Sheet {
  name: string;
  hidden: boolean;
  rows: Row[];
}

/** Reads one sheet. Unless one is chosen, it is the first with a header or else the longest, and not a hidden one. */
export async function readXlsx(bytes: Uint8Array, chosen = -1): Promise<Grid> {
  const sheets = (await sheetsOf(bytes)).filter(({ rows }) => rows.length > 0);
  if (sheets.length === 0) throw new Unreadable('no-words');
  const seen = sheets.every(({ hidden }) => hidden) ? sheets : sheets.filter(({ hidden }) => !hidden);
  const read =
    sheets[chosen] ?? seen.find(({ rows }) => findHeader(rows) >= 0) ?? best(seen, ({ rows }) => rows.length);
  const firsts = withoutMarkers(read.rows.map(({ cells }) => cells.find(filled) ?? ''));
  for (const [at, { cells }] of read.rows.entries()) cells[cells.findIndex(filled)] = firsts[at] ?? '';
  return {
    format: 'xlsx',
    rows: read.rows,
    headings: [],
    remarks: sheets.length > 1 ? [{ line: 1, remark: 'other-sheets' }] : [],
    sheets: sheets.map(({ name }) => name),
    sheet: sheets.indexOf(read),
  };
}

function attribute(tag: string, name: string): string {
  return textOfHtml(new RegExp(`[\\s:]${name}\\s*=\\s*(["'])(.*?)\\1`).exec(tag)?.[2] ?? '');
}

/** The library fails on a sheet that is only a chart, so those are taken out of the list of sheets. */
function withoutCharts(workbook: string, relations = ''): string {
  const tags = relations.match(/<Relationship\s[^<>]*>/g) ?? [];
  const charts = new Set(
    tags.filter((tag) => !attribute(tag, 'Type').endsWith('/worksheet')).map((tag) => attribute(tag, 'Id')),
  );
  return workbook.replace(SHEET, (tag) => (charts.has(attribute(tag, 'id')) ? '' : tag));
}

async function sheetsOf(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const parts = unzip(bytes);
    const workbook = parts.get(WORKBOOK);
    if (!workbook) {
      throw new Unreadable([...parts.keys()].some((name) => name.startsWith('xl/')) ? 'damaged' : 'not-a-list');
    }
    if ([...parts.values()].reduce((sum, xml) => sum + area(xml), 0) > MOST_CELLS)
      throw new Unreadable('too-many-cells');
    parts.set(WORKBOOK, withoutCharts(workbook, parts.get('xl/_rels/workbook.xml.rels')));
    const hidden = new Set(
      workbook
        .match(SHEET)
        ?.filter((tag) => /hidden/i.test(attribute(tag, 'state')))
        .map((tag) => attribute(tag, 'name')),
    );
    // The library reads an error cell as empty, so each is retyped as the text that it shows.
    const files = [...parts].map(([name, xml]) => [name, strToU8(xml.replace(ERROR_TYPE, '$1str'))]);
    // The library inflates without a limit, and in a blob worker that a strict CSP forbids. Stored parts need neither.
    const stored = zipSync(Object.fromEntries(files), { level: 0 });
    const sheets = await readWorkbook(stored.slice().buffer);
    return sheets.map(({ sheet: name, data }) => ({
      name,
      hidden: hidden.has(name),
      rows: data.flatMap((values, at) => {
        const cells = values.map(shown);
        return cells.some(filled) ? [{ line: at + 1, cells }] : [];
      }),
    }));
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable('damaged');
  }
}

/** Counts what comes out, since the sizes that a zip declares may be false. */
function unzip(bytes: Uint8Array): Map<string, string> {
  // A stream cannot tell that a file is cut short, but the directory at its end can.
  unzipSync(bytes, { filter: () => false });
  const parts = new Map<string, string>();
  const meter = new Meter();
  const stream = new Unzip((file) => {
    if (!/\.(?:xml|rels)$/.test(file.name)) return;
    const take = meter.textInto((text) => parts.set(file.name, (parts.get(file.name) ?? '') + text));
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      take(chunk, final);
    };
    file.start();
  });
  stream.register(UnzipInflate);
  feed(stream, bytes);
  return parts;
}

/** The library fills in the whole rectangle, so one cell in a far corner could exhaust memory. */
function area(xml: string): number {
  let rows = 0;
  let columns = 0;
  for (const [, letters = '', digits, empty] of xml.matchAll(
    /\sr\s*=\s*["']([A-Z]{0,9})([^"'<>]{0,20})["'][^<>]{0,200}?(\/?)>/g,
  )) {
    const row = Number(digits) || 0;
    if (row > LAST_ROW) return Number.POSITIVE_INFINITY;
    if (empty || !letters) continue;
    rows = Math.max(rows, row);
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows > LIST_LIMITS.rows ? Number.POSITIVE_INFINITY : rows * columns;
}

function shown(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? '';
  // Excel turns the word "true" into a value, and shows it in capitals.
  return typeof value === 'boolean' ? String(value).toUpperCase() : withoutColours(String(value ?? ''));
}
