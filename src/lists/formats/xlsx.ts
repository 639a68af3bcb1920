import { type Cell, type CellValue, formatValue, readXlsx as readWorkbook } from 'hucre';
import { findHeader } from '../entries/headers';
import { best } from '../entries/language';
import { filled, withoutColours } from '../entries/word';
import { type Grid, type Row, Unreadable } from '../reading';
import { withoutMarkers } from './markers';
import { survey } from './xlsx-survey';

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

async function sheetsOf(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const { range, charts } = survey(bytes);
    const { sheets } = await readWorkbook(bytes, {
      readStyles: true,
      range,
      sheets: ({ name }) => !charts.includes(name),
    });
    return sheets.map(({ name, hidden, veryHidden, rows, cells: details }) => ({
      name,
      hidden: Boolean(hidden || veryHidden),
      rows: rows.flatMap((values, at) => {
        const cells = values.map((value, column) =>
          value === null ? '' : shown(value, details?.get(`${at},${column}`)),
        );
        return cells.some(filled) ? [{ line: at + 1, cells }] : [];
      }),
    }));
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable('damaged');
  }
}

/** A cell as Excel shows it: a time, a percentage or a fraction in its format, and the word "true" in capitals. */
function shown(value: CellValue, cell: Cell | undefined): string {
  const format = cell?.style?.numFmt ?? 'General';
  if (typeof value !== 'number') return withoutColours(formatValue(value, format));
  // Excel keeps 15 digits, and its padding of a fraction is no part of the text.
  return formatValue(Number(value.toPrecision(15)), format).replace(/\/ +/, '/');
}
