import type { Row } from '../reading';
import { columnOf, type Title, titlesOf } from './titles';
import { filled, wordCount } from './word';

/** How far down a header is looked for, and how many rows under it are compared with it. */
const TOP = 20;

export function width({ cells }: Row): number {
  return cells.filter(filled).length;
}

/** The place of the header, or -1. It is the first row, or stands under rows that are plainly not entries. */
export function findHeader(rows: Row[]): number {
  const top = rows.slice(0, TOP);
  const found = top.flatMap((row, at) => {
    const [above, wide] = [top.slice(0, at), width(row) > 1];
    const underTitles =
      above.every((other) => width(other) === 1 || width(other) < width(row) || /:\s*$/.test(other.cells[0] ?? '')) &&
      wide;
    const apart = row.line - (above.at(-1)?.line ?? 0) > 1 && (wide ? at <= 6 : at === 1);
    if (at > 0 && !underTitles && !apart) return [];
    const below = rows.slice(at + 1, at + TOP).map(({ cells }) => cells);
    const both = namesBoth(row.cells, below);
    return both || (at <= 1 && namesOne(row.cells, below)) ? [{ at, both }] : [];
  });
  // A title such as "Vocabulary" can pass for a header, so the fuller one under it wins.
  return (found.find(({ both }) => both) ?? found[0])?.at ?? -1;
}

/** `Word,Clue` and `English,German` are headers whatever is under them. `word,mot` and `German,Deutsch` are entries. */
export function namesBoth(cells: string[], below: string[][] = []): boolean {
  const titles = titlesOf(cells);
  if (columnOf(titles, 'word') >= 0 && columnOf(titles, 'clue') >= 0) return true;
  // A translator's export names the two languages in every row.
  const next = titlesOf(below[0] ?? []);
  return new Set(titles.flatMap(({ names }, column) => (next[column]?.names ? [] : (names ?? [])))).size > 1;
}

/** One known title is a header only if its row is unlike those under it, since `pista,track` may be an entry. */
function namesOne(cells: string[], below: string[][]): boolean {
  if (below.length === 0 || cells.some((cell) => wordCount(cell) > 3)) return false;
  const titles = titlesOf(cells);
  const count = (test: (title: Title) => unknown): number => titles.filter(test).length;
  if (cells.filter(filled).length === 1) return count(({ role, sure }) => role === 'word' && sure) === 1;
  const mostly = (column: number, test: (cell: string) => boolean): boolean =>
    below.filter((row) => test(row[column] ?? '')).length > below.length / 2;
  const overNumbers = cells.some(
    (cell, column) => wordCount(cell) > 0 && mostly(column, (under) => /^[\d.,% ]+$/.test(under)),
  );
  if (overNumbers && cells.length > 2) return true;
  const sure = count((title) => title.sure);
  const aside = count(({ role }) => role === 'other' || role === 'note');
  if (sure > 1 || (sure === 0 && aside < 2)) return false;
  if (overNumbers || aside > 0 || count(({ names }) => names) > 0) return true;
  const capital = (cell: string): boolean => /^\s*\p{Lu}/u.test(cell);
  const capitals = cells.filter(filled).every(capital);
  return cells.some(
    (cell, column) =>
      filled(cell) &&
      mostly(column, (under) => wordCount(under) > wordCount(cell) || (capitals && /^\s*\p{Ll}/u.test(under))),
  );
}
