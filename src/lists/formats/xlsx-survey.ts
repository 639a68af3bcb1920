// Looks a workbook over before it is read, because the reader inflates and fills in whatever it is given.
import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { Parser } from 'htmlparser2';
import { feed, Meter } from '../inflate';
import { LIST_LIMITS } from '../options';
import { Unreadable } from '../reading';

const MOST_CELLS = 5_000_000;
const LAST_ROW = 1_048_576;
const FILLED_CELL = /<(?:\w+:)?c\s(?:[^<>]{0,200}?\s)?r\s*=\s*["']([A-Z]{1,9})(\d{1,20})["'][^<>]{0,200}?(?<!\/)>/g;

/** Gives the range that holds every filled cell, and the names of the sheets that are only a chart. */
export function survey(bytes: Uint8Array): { range: string | undefined; charts: string[] } {
  const parts = unzip(bytes);
  const workbook = parts.get('xl/workbook.xml');
  if (!workbook)
    throw new Unreadable([...parts.keys()].some((name) => name.startsWith('xl/')) ? 'damaged' : 'not-a-list');
  const extents = [...parts].flatMap(([name, xml]) => (name.startsWith('xl/worksheets/') ? extentOf(xml) : []));
  const rows = Math.max(0, ...extents.map((extent) => extent.rows));
  if (rows > LIST_LIMITS.rows || extents.reduce((sum, { rows, columns }) => sum + rows * columns, 0) > MOST_CELLS)
    throw new Unreadable('too-many-cells');
  const [widest] = extents.sort((a, b) => b.columns - a.columns);
  const relations = elementsOf(parts.get('xl/_rels/workbook.xml.rels') ?? '', 'Relationship');
  const grids = relations.filter(({ Type }) => Type?.endsWith('/worksheet')).map(({ Id }) => Id);
  const charts = elementsOf(workbook, 'sheet').filter(
    (sheet) => !Object.values(sheet).some((id) => grids.includes(id)),
  );
  return { range: rows > 0 ? `A1:${widest?.letters}${rows}` : undefined, charts: charts.map(({ name = '' }) => name) };
}

/** The attributes of each element of that name. */
function elementsOf(xml: string, name: string): Record<string, string>[] {
  const found: Record<string, string>[] = [];
  const onopentag = (tag: string, attributes: Record<string, string>): unknown =>
    tag.split(':').at(-1) === name && found.push(attributes);
  new Parser({ onopentag }, { xmlMode: true }).end(xml);
  return found;
}

/** Counts what comes out, since the sizes that a zip declares may be false. */
function unzip(bytes: Uint8Array): Map<string, string> {
  // A stream cannot tell that a file is cut short, but the directory at its end can.
  unzipSync(bytes, { filter: () => false });
  const parts = new Map<string, string>();
  const [texts, pictures] = [new Meter(), new Meter()];
  const stream = new Unzip((file) => {
    const take = /\.(?:xml|rels)$/.test(file.name)
      ? texts.textInto((text) => parts.set(file.name, (parts.get(file.name) ?? '') + text))
      : pictures.textInto(() => {});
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

function extentOf(xml: string): { rows: number; columns: number; letters: string } {
  const extent = { rows: 0, columns: 0, letters: 'A' };
  for (const [, letters = '', row] of xml.matchAll(FILLED_CELL)) {
    const columns = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    extent.rows = Math.max(extent.rows, Math.min(Number(row), LAST_ROW));
    if (columns > extent.columns) Object.assign(extent, { columns, letters });
  }
  return extent;
}
