import type { Grid, Heading, Pair, Remarked, Row } from '../reading';
import { width } from './headers';
import { filled } from './word';

/** `Unit 2`, but not `Apollo 11 crew`. */
const NUMBERED = /^\p{L}+ \d+(?:$|[.:)]| [-–])/u;

const CAPITALS = /^\p{Lu}[\p{Lu} ]{3,}$/u;

/** Parts the rows that hold entries from those that name the list or a section of it. `header` is -1 if there is none. */
export function partSections(rows: Row[], header: number): { body: Row[]; sections: Heading[] } {
  const start = header >= 0 ? header + 1 : opensWithTitle(rows) ? 1 : 0;
  const textOf = ({ cells }: Row): string => cells.filter(filled).join(' ').trim();
  const rest = rows.slice(start);
  const wide = (at: number): boolean => rest[at] !== undefined && width(rest[at]) > 1;
  const afterGap = (at: number): boolean => at > 0 && (rest[at]?.line ?? 0) - (rest[at - 1]?.line ?? 0) > 1;
  const tabular = rest.filter((_, at) => wide(at)).length > 0.6 * rest.length;
  // Among rows with clues, a lone cell that opens a block is its title. Elsewhere it is a word that lacks a clue.
  const alone = (at: number): boolean => tabular && !wide(at) && wide(at + 1) && !afterGap(at + 1);
  const opensBlock = (row: Row, at: number): boolean =>
    alone(at) &&
    (afterGap(at) ||
      NUMBERED.test(textOf(row)) ||
      (CAPITALS.test(textOf(row)) && !CAPITALS.test(textOf(rest[at + 1] ?? row).split(' ')[0] ?? '')));
  const inBlocks = rest.some(opensBlock);
  const titles = rows[header] && width(rows[header]) > 1 ? textOf(rows[header]) : undefined;
  const [body, headings]: [Row[], Row[]] = [[], rows.slice(0, header >= 0 ? header : start)];
  for (const [at, row] of rest.entries()) {
    const heading =
      opensBlock(row, at) ||
      (at === 0 && inBlocks && alone(at)) ||
      (!wide(at) && /:$|: ?_{3}/.test(textOf(row))) ||
      (tabular && at === rest.length - 1 && afterGap(at) && !wide(at) && /[.!?]$/.test(textOf(row))) ||
      (titles !== undefined && textOf(row) === titles);
    (heading ? headings : body).push(row);
  }
  return { body, sections: headings.map((row) => ({ line: row.line, text: textOf(row) })) };
}

/** With no header, a first line is a title if it stands apart and is unlike the rest. */
function opensWithTitle([first, second, third]: Row[]): boolean {
  if (!first || !second || width(first) > 1) return false;
  const text = first.cells.find(filled)?.trim() ?? '';
  const apart = second.line - first.line > 1 && (!third || third.line - second.line === 1);
  const unlike = text.includes(' ') && (width(second) > 1 || /\d/.test(text));
  const dated = / \d/.test(text) && width(second) > 1 && third !== undefined && width(third) > 1;
  return (apart && unlike) || dated;
}

/** Bare words above rows that mostly have clues may be titles, or may only lack a clue. They stay, with a remark. */
export function doubtfulTitles(pairs: Pair[]): Remarked[] {
  const start = pairs.findIndex(({ clue }) => filled(clue));
  const clued = pairs.filter(({ clue }) => filled(clue)).length;
  if (start < 1 || start > Math.min(clued, 3) || clued <= (pairs.length - start) / 2) return [];
  return pairs.slice(0, start).map(({ line }) => ({ line, remark: 'maybe-title' }));
}

const LABEL = /^\s*(\p{L}{2,20}) \d{1,3}\s*:?\s*$/u;

/** Whether texts count off the parts of a list, as `Week 1` and `Week 2` do. */
function areLabels(texts: string[]): boolean {
  const names = new Set(texts.map((text) => LABEL.exec(text)?.[1]?.toLowerCase()));
  return new Set(texts).size > 1 && names.size === 1 && !names.has(undefined);
}

/** Takes out labels that stand over their words or before a run of them. With none beneath, `Apollo 11` is a word. */
export function withoutLabels(lines: string[]): { lines: string[]; labels: Heading[] } {
  const parted = lines.flatMap((text, at) => {
    const label = text.slice(0, text.indexOf(':') + 1) || text;
    return label.length < 40 && LABEL.test(label) ? [{ at, label, rest: text.slice(label.length).trim() }] : [];
  });
  const leads = ({ at, rest }: (typeof parted)[number], nth: number): boolean =>
    rest ? rest.split(', ', 3).length > 2 : lines.slice(at + 1, parted[nth + 1]?.at).filter(filled).length > 0;
  if (!areLabels(parted.map(({ label }) => label)) || !parted.every(leads)) return { lines, labels: [] };
  const rests = new Map(parted.map(({ at, rest }) => [at, rest]));
  const labels = parted.map(({ at, label }) => ({ line: at + 1, text: label.trim().replace(/:?$/, ':') }));
  return { lines: lines.map((text, at) => rests.get(at) ?? text), labels };
}

/** Under a row of labels, each column is a part of the list, and every cell a word. */
export function unstacked(grid: Grid): Grid {
  const [first, ...rest] = grid.rows;
  if (!first || rest.length === 0 || !areLabels(first.cells.filter(filled))) return grid;
  const rows = first.cells
    .slice(0, 50)
    .flatMap((_, column) =>
      rest.flatMap(({ line, cells }) => (filled(cells[column]) ? [{ line, cells: [cells[column] ?? ''] }] : [])),
    );
  const remarks: Remarked[] = [
    { line: first.line, remark: 'header' },
    { line: first.line + 1, remark: 'run-on' },
  ];
  return { ...grid, rows, remarks: [...grid.remarks, ...remarks] };
}
