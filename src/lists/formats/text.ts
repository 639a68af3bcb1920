import { shareArticles } from '../entries/articles';
import { namesBoth } from '../entries/headers';
import { splitNote } from '../entries/note';
import { filled, wordCount } from '../entries/word';
import { SEPARATORS } from '../options';
import type { Grid, Heading, Remarked, Row } from '../reading';
import { readDelimited } from './delimited';
import { afterGrammar, aligned, cardsOf, counted, inTurns, type Line, runOn, spaced, underneath } from './layouts';
import { withoutFlags, withoutMarkdown, withoutMarkers } from './markers';
import { isProse } from './prose';
import { guessSeparator, OTHER_COMMAS, splitOnce, splitStray } from './separator';

const { none, tab, comma, semicolon, bar, spaces } = SEPARATORS;
const LISTING: string[] = [comma, semicolon, ...OTHER_COMMAS];
const QUOTING: string[] = [...LISTING, tab, bar];
const EXCEL_HINT = /^"?sep=(.)"?[,;\t]*$/i;
/** `# Animals`, `// Animals`, `[Animals]` and `== Animals ==`. */
const HEADING = /^\s*(?:(?:#{1,6} |\/\/)([^\t]*)|\[([^[\]\t]+)\]\s*|[-=]{2,20} ?([^-=\t]+)[-=]{2,20}\s*)$/;
const RULE = /^(?:```\w*|[-=_*|+:\s]{3,200})$/;

type Parted = Pick<Grid, 'rows' | 'remarks' | 'separator'>;

/** Reads what people type or paste, and what spreadsheets save as text. */
export function readText(text: string, chosen?: string): Grid {
  const raw = withoutFlags(text.split('\n'));
  const hinted = EXCEL_HINT.exec(raw[0] ?? '')?.[1];
  const headings: Heading[] = [];
  // Lines are emptied, never removed, so that each keeps its number.
  const kept = raw.map((line, at) => {
    const heading = HEADING.exec(line)?.slice(1).join('') ?? '';
    if (/\p{L}/u.test(heading)) headings.push({ line: at + 1, text: heading });
    else if (!RULE.test(line.trim()) && !(hinted && at === 0)) return line;
    return '';
  });
  const unmarked = withoutMarkers(kept);
  for (const { line, text } of titlesOverItems(kept, unmarked)) {
    headings.push({ line, text: withoutMarkdown([text])[0] ?? text });
    unmarked[line - 1] = '';
  }
  const lines = withoutMarkdown(unmarked);
  const { rows, remarks, separator } = part(lines, chosen ?? hinted);
  if (separator && separator !== ' ' && isProse(lines, separator))
    remarks.push({ line: rows[0]?.line ?? 1, remark: 'maybe-prose' });
  return { format: 'text', rows, remarks, separator, headings };
}

function numbered(lines: string[]): Line[] {
  return lines.flatMap((text, at) => (filled(text) ? [{ line: at + 1, text }] : []));
}

/** Where the entries have bullets or numbers, a line without one that opens a run of them is a title, and a closing sentence a comment. */
function titlesOverItems(lines: string[], unmarked: string[]): Line[] {
  if (unmarked === lines) return [];
  const all = numbered(lines);
  const marked = (at: number): boolean => all[at] !== undefined && all[at].text !== unmarked[all[at].line - 1];
  const others = all.flatMap((line, at) => (marked(at) ? [] : [{ ...line, at }]));
  const opens = ({ line, at }: Line & { at: number }): boolean =>
    (marked(at + 1) && marked(at + 2) && (at === 0 || line - (all[at - 1]?.line ?? 0) > 1)) ||
    (at === all.length - 1 && marked(at - 1) && wordCount(all[at]?.text) > 4);
  const isHeader = ({ text }: Line): boolean => namesBoth(splitOnce(text, guessSeparator(text)));
  return others.every(opens) && !others.slice(0, 1).some(isHeader) ? others : [];
}

/** Parts the lines into cells. A layout that needs no separator is looked for unless one was chosen. */
function part(texts: string[], chosen: string | undefined): Parted {
  const lines = numbered(texts);
  const cards = cardsOf(lines);
  if (cards) {
    const read = part(cards, chosen);
    return { ...read, rows: read.rows.map(({ cells }) => ({ line: 1, cells })) };
  }
  const blocks = chosen ? undefined : underneath(lines);
  if (blocks) return { rows: blocks, remarks: [] };
  if (chosen === SEPARATORS.nextLine) return { rows: inTurns(lines), remarks: [], separator: chosen };
  const text = texts.join('\n');
  const separator = chosen ?? guessSeparator(text);
  const unparted = !chosen && separator === none;
  const run = unparted || chosen === ' ' ? spaced(lines) : undefined;
  if (run) return { rows: run, remarks: [{ line: run[0]?.line ?? 1, remark: 'spaced-words' }], separator: ' ' };
  const laidOut = unparted ? (counted(lines) ?? afterGrammar(lines)) : undefined;
  if (laidOut) return { rows: laidOut, remarks: [] };
  if (separator === spaces) return { rows: aligned(lines), remarks: [], separator };
  // Excel quotes a cell that holds a comma even when there is only one column.
  if (separator === none) return { ...readDelimited(text, '\u001f'), separator };
  if (QUOTING.includes(separator)) return { ...delimited(text, separator), separator };
  // A title that ends in a colon keeps it, so that it is not taken for a word without a clue.
  const cellsOf = (line: string): string[] =>
    /^[^:]*:\s*$/.test(line) && separator === ':' ? [line] : splitOnce(line, separator);
  return { rows: lines.map(({ line, text }) => withStray({ line, cells: cellsOf(text) })), remarks: [], separator };
}

function delimited(text: string, separator: string): { rows: Row[]; remarks: Remarked[] } {
  // A table pasted out of a chat has a bar before its first column.
  const { rows: read, remarks } = readDelimited(separator === bar ? text.replace(/^ *\|/gm, '') : text, separator);
  if (!LISTING.includes(separator)) return { rows: read.map(withStray), remarks };
  const rows = read.map(({ line, cells }) => ({ line, cells: withGrammarWhole(cells, separator) }));
  const spread = runOn(rows, OTHER_COMMAS.includes(separator));
  const [first] = rows;
  if (spread && rows.length > 1 && first?.cells.length === 1 && !first.cells[0]?.trim().endsWith(':'))
    remarks.push({ line: first.line, remark: 'maybe-title' });
  const phrase = ({ cells }: Row): boolean =>
    cells.length === 2 && /^\p{Lu}.*, \p{Ll}\S*(?: \S+)?$/u.test(cells.join(','));
  if (!spread && first && separator === comma && rows.filter(phrase).length > rows.length / 2)
    remarks.push({ line: first.line, remark: 'maybe-phrases' });
  return { rows: spread ?? rows.map(withStray), remarks };
}

function withStray(row: Row): Row {
  return row.cells.length === 1 ? { line: row.line, cells: splitStray(row.cells[0] ?? '') } : row;
}

/** Joins what a comma parted in `swim (swam, swum)`, `die Gabel, -n` and `das Glas, die Gläser`. */
function withGrammarWhole(cells: string[], separator: string): string[] {
  const whole: string[] = [];
  for (const [at, cell] of cells.entries()) {
    const last = whole.at(-1) ?? '';
    const joined = last + separator + cell;
    const closed = (): boolean => cells.slice(at, at + 4).some((next) => /^[^(]*\)/.test(next));
    const belongs =
      at > 0 &&
      last.length < 200 &&
      ((/\([^)]*$/.test(last) && closed()) ||
        ((/^ [-–¨]/.test(cell) || shareArticles(last, cell.slice(1))) && splitNote(joined).note));
    if (belongs) whole[whole.length - 1] = joined;
    else whole.push(cell);
  }
  return whole;
}
