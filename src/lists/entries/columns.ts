import { unguard } from '../formula';
import type { Noted, Pair, RawList, Row } from '../reading';
import { type Header, headerOf } from './headers';
import { SHEET_ERROR } from './word';

export type Columns = Omit<RawList, 'format'>;

/** How far down a header is looked for. */
export const TOP = 20;
const SAMPLE = 500;
const COUNTER = /^\(?\d*[.)]?$/;

export function filled(cell: string | undefined): boolean {
  return cell !== undefined && cell.trim() !== '';
}

/** Finds the words and the clues in rows, none of them empty. `joiner` mends a clue that its own commas broke up. */
export function readColumns(rows: Row[], joiner?: string): Columns {
  const { header, at } = findHeader(rows) ?? { at: -1 };
  const above = header ? at : titleRows(rows);
  const body = rows.slice(header ? at + 1 : above);
  const headings = rows.slice(0, above).map(({ line, cells }) => ({ line, text: cells.filter(filled).join(' ') }));
  const notes: Noted[] = header ? [{ line: rows[at]?.line ?? 1, note: 'header' }] : [];
  const sample = body.slice(0, SAMPLE);
  let { word, clue } = pickColumns(body, header);
  if (!header && mostly(sample, word, (n) => n >= 4) && mostly(sample, clue, (n) => n === 1 || n === 2)) {
    [word, clue] = [clue, word];
    notes.push({ line: body[0]?.line ?? 1, note: 'clue-first' });
  }
  const lastTitled = rows[at]?.cells.findLastIndex(filled);
  let unread: number | undefined;
  const pairs = body.map(({ line, cells }) => {
    let end = clue + 1;
    if (joiner && clue > word) {
      while (filled(cells[end]) && (header ? clue === lastTitled : cells[end]?.startsWith(' '))) end += 1;
    }
    const isExtra = (cell: string, column: number): boolean =>
      column !== word &&
      (column < clue || column >= end) &&
      (column > word ? filled(cell) : !COUNTER.test(cell.trim()));
    if (unread === undefined && cells.some(isExtra)) unread = line;
    const pair = { line, word: cells[word] ?? '', clue: clue < 0 ? '' : cells.slice(clue, end).join(joiner) };
    if (!filled(pair.word) && !filled(pair.clue)) return { ...pair, rest: cells.find(filled) };
    return header ? { line, word: unguard(pair.word), clue: unguard(pair.clue) } : pair;
  });
  if (unread !== undefined) notes.push({ line: unread, note: 'extra-columns' });
  if (!header) notes.push(...doubtfulTitles(pairs.slice(0, SAMPLE)));
  return { pairs, headings, notes, claimed: header?.language };
}

/** A header is the first row, or stands under rows that are plainly not entries. */
export function findHeader(rows: Row[]): { header: Header; at: number } | undefined {
  const top = rows.slice(0, TOP);
  const found = top.flatMap((row, at) => {
    const header = headerOf(row.cells);
    if (!header) return [];
    const above = top.slice(0, at);
    const wide = width(row) > 1;
    const narrow = wide && above.every((other) => width(other) === 1 || /:\s*$/.test(other.cells[0] ?? ''));
    const apart = row.line - (above.at(-1)?.line ?? 0) > 1 && (wide ? at <= 6 : at === 1);
    const complete = header.word >= 0 && header.clue >= 0;
    const wider = complete && above.every((other) => width(other) < width(row) || width(other) === 1);
    const first = at === 0 && rows.length > (complete ? 0 : 1);
    return first || (narrow && (complete || at === 1)) || (apart && (complete || at === 1)) || (wide && wider)
      ? [{ header, at, complete }]
      : [];
  });
  // A title such as "Vocabulary" can pass for a header, so the fuller one under it wins.
  return found.find(({ complete }) => complete) ?? found[0];
}

/** With no header, a first line is a title if it ends in a colon, or stands apart and unlike the rest. */
function titleRows([first, second, third]: Row[]): number {
  if (!first || !second || width(first) > 1) return 0;
  const text = first.cells.find(filled)?.trim() ?? '';
  const apart = second.line - first.line > 1 && (!third || third.line - second.line === 1);
  const unlike = text.includes(' ') && (width(second) > 1 || /\d/.test(text));
  const dated = / \d/.test(text) && width(second) > 1 && third !== undefined && width(third) > 1;
  return text.endsWith(':') || (apart && unlike) || dated ? 1 : 0;
}

/** Bare words above rows that mostly have clues may be titles, or may only lack a clue. They stay, with a note. */
function doubtfulTitles(pairs: Pair[]): Noted[] {
  const start = pairs.findIndex(({ clue }) => filled(clue));
  const clued = pairs.filter(({ clue }) => filled(clue)).length;
  if (start < 1 || start > Math.min(clued, 3) || clued <= (pairs.length - start) / 2) return [];
  return pairs.slice(0, start).flatMap(({ line, word }) => (filled(word) ? [{ line, note: 'maybe-title' }] : []));
}

/** Columns that no title names: words are the first with letters, and clues the next that is not empty. */
function pickColumns(body: Row[], header: Header | undefined): { word: number; clue: number } {
  const letters: number[] = [];
  const used: number[] = [];
  for (const { cells } of body) {
    cells.slice(0, 50).forEach((cell, column) => {
      if (SHEET_ERROR.test(cell)) return;
      if (filled(cell)) used[column] = (used[column] ?? 0) + 1;
      letters[column] = (letters[column] ?? 0) + (/\p{L}/u.test(cell) ? 1 : 0);
    });
  }
  const { word: titled = -1, clue = -1 } = header ?? {};
  const enough = Math.max(1, Math.max(...letters.filter(Boolean)) / 2);
  const word = titled >= 0 ? titled : letters.findIndex((count, column) => column !== clue && count >= enough);
  return {
    word: Math.max(word, 0),
    clue: clue >= 0 ? clue : used.findIndex((n, column) => column > Math.max(word, 0) && n > 0),
  };
}

function mostly(rows: Row[], column: number, test: (words: number) => boolean): boolean {
  const passing = rows.filter(({ cells }) => test(cells[column]?.slice(0, 200).match(/\p{L}\S*/gu)?.length ?? 0));
  return rows.length > 1 && passing.length >= 0.75 * rows.length;
}

function width({ cells }: Row): number {
  return cells.filter(filled).length;
}
