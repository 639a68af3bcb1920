import { shareArticles } from '../entries/articles';
import { namesBoth } from '../entries/headers';
import { splitNote } from '../entries/note';
import { withoutLabels } from '../entries/sections';
import { filled, wordCount } from '../entries/word';
import { SEPARATORS } from '../options';
import type { Grid, Heading, Remark, Remarked, Row } from '../reading';
import { readDelimited } from './delimited';
import {
  aligned,
  areHyphenated,
  cardsOf,
  counted,
  headsOfRecords,
  inTurns,
  type Line,
  RUN_OF_WORDS,
  runOn,
  spaced,
  underneath,
  unseparated,
} from './layouts';
import { withoutFlags, withoutMarkdown, withoutMarkers } from './markers';
import { isProse } from './prose';
import { guessSeparator, OTHER_COMMAS, splitOnce, splitStray } from './separator';

const { none, tab, comma, semicolon, bar, spaces } = SEPARATORS;
const LISTING: string[] = [comma, semicolon, ...OTHER_COMMAS];
const QUOTING: string[] = [...LISTING, tab, bar];
const EXCEL_HINT = /^"?sep=(.)"?[,;\t]*$/i;
/** `# Animals`, `// Animals`, `[Animals]` and `== Animals ==`. */
const HEADING = /^\s*(?:(?:#{1,6} |\/\/)([^\t]*)|\[([^[\]\t]+)\]\s*|[-=]{2,20} ?([^-=\t]+)[-=]{2,20}\s*)$/;
/** A link to a place in the same document is part of its table of contents. */
const CONTENTS = /^\s{0,20}(?:[-*+] |\d+\. )?\[([^[\]]+)\]\(#[^()]*\)\s*$/;
const RULE = /^(?:```\w*|[-=_*|+:\s]{3,200})$/;

type Parted = Pick<Grid, 'rows' | 'remarks' | 'separator'>;

/** Reads what people type or paste, and what spreadsheets save as text. */
export function readText(text: string, chosen?: string): Grid {
  const written = text.split('\n');
  const raw = withoutFlags(written);
  const heads = headsOfRecords(raw, (line) => RULE.test(line.trim()));
  const hinted = EXCEL_HINT.exec(raw[0] ?? '')?.[1];
  const headings: Heading[] = [];
  // Lines are emptied, never removed, so that each keeps its number.
  const kept = raw.map((line, at) => {
    const heading = heads.has(at) ? line : ((HEADING.exec(line) ?? CONTENTS.exec(line))?.slice(1).join('') ?? '');
    if (/\p{L}/u.test(heading)) headings.push({ line: at + 1, text: heading });
    else if (!RULE.test(line.trim()) && !(hinted && at === 0)) return line;
    return '';
  });
  const unmarked = withoutMarkers(kept);
  for (const { line, text } of titlesOverItems(kept, unmarked)) {
    headings.push({ line, text: withoutMarkdown([text])[0] ?? text });
    unmarked[line - 1] = '';
  }
  const { lines, labels } = withoutLabels(withoutMarkdown(unmarked));
  const { rows, remarks, separator } = part(lines, chosen ?? hinted);
  if (separator && separator !== ' ' && isProse(lines, separator))
    remarks.push({ line: rows[0]?.line ?? 1, remark: 'maybe-prose' });
  if (raw !== written) remarks.push({ line: rows[0]?.line ?? 1, remark: 'flags' });
  return { format: 'text', rows, remarks, separator, headings: [...headings, ...labels] };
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
  if (blocks) return guessed(blocks, 'clue-under');
  if (chosen === SEPARATORS.nextLine) return { rows: inTurns(lines), remarks: [], separator: chosen };
  const text = texts.map(withOuterQuotes).join('\n');
  const separator = chosen ?? guessSeparator(text);
  const unparted = !chosen && separator === none;
  const run = unparted || chosen === ' ' ? spaced(lines) : undefined;
  if (run) return { ...guessed(run, 'spaced-words'), separator: ' ' };
  const frequencies = unparted && counted(lines);
  if (frequencies) return { rows: frequencies, remarks: [] };
  const laidOut = unparted && unseparated(lines);
  if (laidOut) return guessed(laidOut, 'clue-after');
  if (separator === spaces) return { rows: aligned(lines), remarks: [], separator };
  // Excel quotes a cell that holds a comma even when there is only one column.
  if (separator === none) {
    const { rows, remarks } = readDelimited(text, '\u001f');
    if (unparted && areHyphenated(lines)) remarks.push({ line: rows[0]?.line ?? 1, remark: 'maybe-pairs' });
    const run = unparted && lines.find(({ text }) => RUN_OF_WORDS.test(text) && !splitNote(text.trim()).note);
    if (run) remarks.push({ line: run.line, remark: 'maybe-several' });
    return { rows, remarks, separator };
  }
  if (QUOTING.includes(separator)) return { ...delimited(text, separator), separator };
  // A title that ends in a colon keeps it, so that it is not taken for a word without a clue.
  const cellsOf = (line: string): string[] =>
    /^[^:]*:\s*$/.test(line) && separator === ':' ? [line] : splitOnce(line, separator, Boolean(chosen));
  return { rows: lines.map(({ line, text }) => withStray({ line, cells: cellsOf(text) })), remarks: [], separator };
}

function guessed(rows: Row[], remark: Remark): Parted {
  return { rows, remarks: [{ line: rows[0]?.line ?? 1, remark }] };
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
  if (spread && rows.length > 1)
    remarks.push({ line: rows.find(({ cells }) => cells.length > 1)?.line ?? 1, remark: 'run-on' });
  const phrase = ({ cells }: Row): boolean =>
    cells.length === 2 && /^\p{Lu}.*, \p{Ll}\S*(?: \S+)?$/u.test(cells.join(','));
  if (!spread && first && separator === comma && rows.filter(phrase).length > rows.length / 2)
    remarks.push({ line: first.line, remark: 'maybe-phrases' });
  return { rows: spread ?? rows.map(withStray), remarks };
}

/** A line that was copied from between the first and the last quotation mark of a row gets those two back. */
function withOuterQuotes(line: string): string {
  if (!/^[^"]+"[,;\t] ?"/.test(line) || /^[^"]*[,;\t]/.test(line)) return line;
  const closed = line.split('"').length % 2 === 0;
  return closed ? `"${line}` : `"${line.trimEnd()}"`;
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
