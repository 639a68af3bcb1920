import { filled, findHeader, readColumns } from '../entries/columns';
import { LIST_LIMITS, SEPARATORS } from '../options';
import { type Noted, type RawList, type Row, Unreadable } from '../reading';
import { readDelimited } from './delimited';
import { withoutMarkers } from './markers';
import { isProse } from './prose';
import { guessSeparator, splitOnce } from './separator';

const { none, tab, comma, semicolon, bar } = SEPARATORS;
const QUOTING: string[] = [tab, comma, semicolon, bar];
const EXCEL_HINT = /^"?sep=(.)"?[,;\t]*$/i;
const COMMENT = /^\s*(?:#{1,6} |\/\/)(?=.*\p{L})/u;
const RULE = /^(?:```\w*|[-=_*|+:\s]{3,200})$/;

/** Reads what people type or paste, and what spreadsheets save as text. */
export function readText(text: string, chosen?: string): RawList {
  const raw = text.split('\n');
  const hinted = EXCEL_HINT.exec(raw[0] ?? '')?.[1];
  const comments: RawList['headings'] = [];
  // Lines are emptied, never removed, so that each keeps its number.
  const kept = raw.map((line, at) => {
    if (COMMENT.test(line) && !line.includes(tab)) comments.push({ line: at + 1, text: line.replace(COMMENT, '') });
    else if (!RULE.test(line.trim()) && !(hinted && at === 0)) return line;
    return '';
  });
  const lines = withoutMarkers(kept);
  // The one line without a number, above a numbered list, is its title.
  const [first = 0, ...rest] = kept.flatMap((line, at) => (filled(line) ? [at] : []));
  const marked = (at: number): boolean => lines[at] !== kept[at];
  if (rest.length > 1 && !marked(first) && rest.every(marked) && !findHeader(rowsOf(kept[first] ?? '', chosen).rows)) {
    comments.push({ line: first + 1, text: kept[first] ?? '' });
    lines[first] = '';
  }
  const { rows, notes, separator } = rowsOf(lines.join('\n'), chosen ?? hinted);
  const listed = separator === comma || separator === semicolon;
  const spread = listed ? runOn(rows) : undefined;
  const table = readColumns(spread ?? rows, listed ? separator : undefined);
  const line = table.pairs[0]?.line ?? 1;
  if (spread && rows[0]?.line === line && rows[0].cells.length === 1) notes.push({ line, note: 'maybe-title' });
  const tabular = table.notes.some(({ note }) => note === 'header' || note === 'clue-first');
  if (!tabular && isProse(lines, separator)) notes.push({ line, note: 'maybe-prose' });
  const headings = [...comments, ...table.headings].sort((a, b) => a.line - b.line);
  return { ...table, format: 'text', separator, headings, notes: [...notes, ...table.notes] };
}

function rowsOf(text: string, chosen?: string): { rows: Row[]; notes: Noted[]; separator: string } {
  const cards = cardsOf(text);
  if (cards) {
    const read = rowsOf(cards, chosen);
    return { ...read, rows: read.rows.map(({ cells }) => ({ line: 1, cells })) };
  }
  const separator = chosen ?? guessSeparator(text);
  if (QUOTING.includes(separator)) return { ...readDelimited(outdented(text, separator), separator), separator };
  // Excel quotes a cell that holds a comma even when there is only one column.
  if (separator === none) return { ...readDelimited(text, '\u001f'), separator };
  const rows = text
    .split('\n')
    .flatMap((line, at) => (filled(line) ? [{ line: at + 1, cells: splitOnce(line, separator) }] : []));
  return { rows, notes: [], separator };
}

/** A table pasted out of a chat has a bar before its first column. */
function outdented(text: string, separator: string): string {
  return separator === bar ? text.replace(/^ *\|/gm, '') : text;
}

/** Quizlet can put all its cards on one line: `cat,gato;dog,perro`. Gives them a line each. */
function cardsOf(text: string): string | undefined {
  const line = text.trim();
  if (line.includes('\n')) return undefined;
  const cards = line.split(semicolon, 2 * LIST_LIMITS.entries).filter(filled);
  const paired = [/\t/, / - /, /: /, /,(?! )/].some((between) => cards.every((card) => between.test(card)));
  return cards.length > 1 && paired ? line.replaceAll(semicolon, '\n') : undefined;
}

/** `rain, snow, fog` is three entries, on one line or wrapped over several. Gives them a row each. */
function runOn(rows: Row[]): Row[] | undefined {
  const titled = rows.length > 1 && rows[0]?.cells.length === 1;
  const body = titled ? rows.slice(1) : rows;
  const [{ cells: firstCells = [] } = {}] = body;
  const brief = (cell: string): boolean => cell.trim().split(' ', 3).length < 3 && !cell.includes(comma);
  const typed = ({ cells }: Row, at: number): boolean =>
    (cells.length > 2 || at === body.length - 1) &&
    cells.every((cell, column) => brief(cell) && (column === 0 || !filled(cell) || cell.startsWith(' ')));
  const wrapped = firstCells.length > 2 && body.every(typed);
  // `comet, an icy visitor` is one entry with its clue.
  const single = rows.length === 1 && (firstCells.length > 2 || brief(firstCells[1] ?? ''));
  if (!(single || wrapped) || findHeader(rows)) return undefined;
  if (firstCells.length > 2 * LIST_LIMITS.entries) throw new Unreadable('too-many');
  return rows.flatMap(({ line, cells }) => cells.filter(filled).map((cell) => ({ line, cells: [cell] })));
}
