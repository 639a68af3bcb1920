import { strToU8, Unzip, UnzipInflate, unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { filled, findHeader, readColumns } from '../entries/columns';
import { best } from '../entries/language';
import { withoutColours } from '../entries/word';
import { feed, Meter } from '../inflate';
import { type RawList, type Row, Unreadable } from '../reading';
import { withoutMarkers } from './markers';

const MOST_CELLS = 5_000_000;
const LAST_ROW = 1_048_576;
const ERROR_TYPE = /(<(?:\w+:)?c\s(?:[^<>]{0,200}?\s)?t\s*=\s*["'])e(?=["'])/g;

/** Reads one sheet: the first with a header, or else the longest. */
export async function readXlsx(bytes: Uint8Array): Promise<RawList> {
  const sheets = (await sheetsOf(bytes)).filter((rows) => rows.length > 0);
  const rows = sheets.find((sheet) => findHeader(sheet)) ?? best([[], ...sheets], (sheet) => sheet.length);
  const table = readColumns(rows);
  if (sheets.length > 1) table.notes.push({ line: 1, note: 'other-sheets' });
  const words = withoutMarkers(table.pairs.map(({ word }) => word));
  return { ...table, format: 'xlsx', pairs: table.pairs.map((pair, at) => ({ ...pair, word: words[at] ?? '' })) };
}

async function sheetsOf(bytes: Uint8Array): Promise<Row[][]> {
  try {
    const parts = unzip(bytes);
    if (!parts.has('xl/workbook.xml')) {
      throw new Unreadable([...parts.keys()].some((name) => name.startsWith('xl/')) ? 'damaged' : 'not-a-list');
    }
    if ([...parts.values()].reduce((sum, xml) => sum + area(xml), 0) > MOST_CELLS)
      throw new Unreadable('too-many-cells');
    // The library reads an error cell as empty, so each is retyped as the text that it shows.
    const files = [...parts].map(([name, xml]) => [name, strToU8(xml.replace(ERROR_TYPE, '$1str'))]);
    // The library inflates without a limit, and in a blob worker that a strict CSP forbids. Stored parts need neither.
    const stored = zipSync(Object.fromEntries(files), { level: 0 });
    const sheets = await readWorkbook(stored.slice().buffer);
    return sheets.map(({ data }) =>
      data.flatMap((values, at) => {
        const cells = values.map(shown);
        return cells.some(filled) ? [{ line: at + 1, cells }] : [];
      }),
    );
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
  return rows * columns;
}

function shown(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? '';
  // Excel turns the word "true" into a value, and shows it in capitals.
  return typeof value === 'boolean' ? String(value).toUpperCase() : withoutColours(String(value ?? ''));
}
