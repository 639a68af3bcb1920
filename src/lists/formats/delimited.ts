import Papa from 'papaparse';
import { filled } from '../entries/word';
import type { Remarked, Row } from '../reading';

/** Reads CSV and its kin into rows, leaving out the empty ones. */
export function readDelimited(text: string, delimiter: string): { rows: Row[]; remarks: Remarked[] } {
  const rows: Row[] = [];
  const remarks: Remarked[] = [];
  let line = 1;
  let start = 0;
  // Papa drops a leading byte order mark, which would put its cursor out of step.
  const source = text.replace(/^\ufeff+/, '');
  Papa.parse<string[]>(source, {
    delimiter,
    newline: '\n',
    // The fast mode miscounts the cursor.
    fastMode: false,
    step: ({ data, errors, meta }) => {
      const lines = source.slice(start, meta.cursor).replace(/\n$/, '').split('\n');
      if (errors.length > 0) {
        // A stray quotation mark must not swallow the lines under it.
        for (const [at, one] of lines.entries()) rows.push({ line: line + at, cells: cellsOf(one, delimiter) });
      } else {
        const spaced = data.some((cell) => cell.startsWith(' "'));
        rows.push({ line, cells: spaced ? cellsOf(lines.join('\n'), `${delimiter} `, data) : data });
        const swallowed = lines.length > 1 && data.some((cell) => cell.includes('\n') && cell.includes(delimiter));
        if (swallowed) remarks.push({ line, remark: 'joined-lines' });
      }
      line += lines.length;
      start = meta.cursor;
    },
  });
  return { rows: rows.filter(({ cells }) => cells.some(filled)), remarks };
}

function cellsOf(record: string, delimiter: string, otherwise = record.split(delimiter)): string[] {
  if (!record.includes('"')) return otherwise;
  const { data, errors } = Papa.parse<string[]>(record, { delimiter, newline: '\n' });
  const [cells = []] = data;
  return errors.length === 0 && data.length === 1 && cells.length > 1 ? cells : otherwise;
}
