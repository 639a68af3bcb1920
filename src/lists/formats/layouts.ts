// The ways in which people lay a list out without one separator between each word and its clue.
import { articleOf, isArticle, shareArticles } from '../entries/articles';
import { findHeader } from '../entries/headers';
import { best } from '../entries/language';
import { filled, wordCount } from '../entries/word';
import { LIST_LIMITS, SEPARATORS } from '../options';
import { type Row, Unreadable } from '../reading';
import { guessSeparator } from './separator';

export interface Line {
  line: number;
  text: string;
}

export const RUN_OF_WORDS = /^\s*(?:[^\s,]+, ){2}[^\s,]+(?:,|\s*$)/;
const AFTER_GRAMMAR =
  /^(.{2,80}?(?: [[/][^[\]/]*[ˈˌːəɪʊɛɔæʃʒɑɒɜʌ][^[\]/]*[\]/]|, [-–¨"]{1,2}\p{L}*| \((?:n|v|adj|adv)\.?\))(?: \([^()]{1,12}\)|,? [mfn]\.)*) (?![mfn]\.)(\p{L}.*)$/u;
const [LATIN, OTHER] = ['\\p{sc=Latn}', '[^\\P{L}\\p{sc=Latn}\\p{Lm}]'];
const TWO_SCRIPTS = new RegExp(
  `^(${LATIN}{2}(?:(?!${OTHER}).)*)\\s(${OTHER}.*)$|^(${OTHER}(?:(?!${LATIN}).)*)\\s(${LATIN}{2}.*)$`,
  'u',
);
const COUNTED = /^(\S+) (\d+(?:\.\d+)?)$/;

/** Each definition under its word: in blocks between empty lines, indented, or on every other line. */
export function underneath(lines: Line[]): Row[] | undefined {
  // The top of a long list is enough to rule this out.
  if (lines.length > 400 && !underneath(lines.slice(0, 400))) return undefined;
  const indented = ({ text }: Line): boolean => /^(?:\s|: )/.test(text);
  const byGaps = blocksOf(lines, ({ line }, at) => line - (lines[at - 1]?.line ?? 0) > 1);
  const explains = ([word, under]: Line[]): boolean =>
    wordCount(under?.text) >= Math.max(3, wordCount(word?.text) + 1) && !RUN_OF_WORDS.test(under?.text ?? '');
  const mostlyExplain = (blocks: Line[][]): boolean =>
    blocks.length > 1 && blocks.filter(explains).length >= 0.7 * blocks.length;
  const paired = (blocks: Line[][]): boolean => blocks.every((block) => block.length === 2);
  const translated = (blocks: Line[][]): boolean =>
    blocks.length > 2 &&
    blocks.every(([a, b]) => articleOf(a?.text ?? '') && !shareArticles(a?.text ?? '', b?.text ?? ''));
  const byIndent = blocksOf(lines, (line) => !indented(line));
  const byTurns = blocksOf(lines, (_, at) => at % 2 === 0);
  const titled = byGaps.some(([first]) => first?.text.trimEnd().endsWith(':'));
  const blocks =
    ((mostlyExplain(byGaps) || (byGaps.length > 2 && paired(byGaps) && !titled)) && byGaps) ||
    (mostlyExplain(byIndent) && byIndent) ||
    (paired(byTurns) && (mostlyExplain(byTurns) || translated(byTurns)) && byTurns);
  if (!blocks) return undefined;
  const heads = blocks.map(([first]) => first?.text.replace(/:\s*$/, '') ?? '');
  const sample = heads.slice(0, 200);
  if (sample.filter((head) => wordCount(head) > 4).length > sample.length / 4) return undefined;
  if (guessSeparator(sample.join('\n')) !== SEPARATORS.none) return undefined;
  // A section's title above entries that have separators of their own is no word.
  const tails = blocks.slice(0, 200).flatMap((block) => block.slice(1, 20).map(({ text }) => text.trim()));
  if (tails.filter((text) => /\t| [-–—=] |\S[,;|]\S|\w: /.test(text)).length > tails.length / 2) return undefined;
  return blocks.map(([first, ...rest], at) => ({
    line: first?.line ?? 1,
    cells: [heads[at] ?? '', rest.map(({ text }) => text.replace(/^: /, '')).join(' ')],
  }));
}

/** Every other line is a clue, because the teacher says so. */
export function inTurns(lines: Line[]): Row[] {
  return blocksOf(lines, (_, at) => at % 2 === 0).map((block) => ({
    line: block[0]?.line ?? 1,
    cells: block.map(({ text }) => text),
  }));
}

function blocksOf(lines: Line[], opens: (line: Line, at: number) => boolean): Line[][] {
  const blocks: Line[][] = [];
  for (const [at, line] of lines.entries()) {
    if (at === 0 || opens(line, at)) blocks.push([]);
    blocks.at(-1)?.push(line);
  }
  return blocks;
}

/** Columns lined up with spaces. The longest word may leave only one before its clue, where the others' clues begin. */
export function aligned(lines: Line[]): Row[] {
  const starts = lines
    .slice(0, 200)
    .flatMap(({ text }) => /^\s*\S(?:.*?\S)?? {2,}/.exec(text.slice(0, 200))?.[0].length ?? []);
  const start = best([0, ...starts], (one) => starts.filter((other) => other === one).length);
  return lines.map(({ line, text }) => {
    const cells = text.trim().split(/ {2,}/);
    const tight = cells.length === 1 && text[start - 1] === ' ';
    return { line, cells: tight ? [text.slice(0, start), text.slice(start)] : cells };
  });
}

/** `house 90210`: a list of frequencies. `Unit 1, Unit 2` is none, since its words repeat. */
export function counted(lines: Line[]): Row[] | undefined {
  const rows = lines.map(({ line, text }) => ({ line, cells: COUNTED.exec(text.trim())?.slice(1) ?? [text] }));
  const words = new Set(rows.flatMap(({ cells }) => (cells.length > 1 ? cells[0] : [])));
  return rows.length > 2 && words.size >= 0.9 * rows.length ? rows : undefined;
}

/** Words parted only by spaces. A line is a phrase unless it is too long for one, or long and without small words. */
export function spaced(lines: Line[]): Row[] | undefined {
  const isRun = ({ text }: Line): boolean => {
    const words = text.trim().slice(0, 1000).split(/\s+/);
    const small = words.filter((word) => word.length < 3 || /^(?:and|und|the)$/i.test(word) || isArticle(word));
    if (words.length < 8 || /[.,;:!?]/.test(text)) return false;
    return text.length > LIST_LIMITS.word ? small.length < words.length / 2 : small.length === 0;
  };
  // The last line of a wrapped run is as short as it happens to be.
  if (lines.length === 0 || !lines.slice(0, Math.max(1, lines.length - 1)).every(isRun)) return undefined;
  return oneEach(lines.map(({ line, text }) => ({ line, cells: text.split(/\s+/, LIST_LIMITS.rows + 1) })));
}

/** `rain, snow, fog` is three entries, on one line or wrapped over several. */
export function runOn(rows: Row[], spaceless: boolean): Row[] | undefined {
  const body = rows.filter(
    ({ cells }, at) => rows.length === 1 || cells.length > 1 || (at > 0 && !cells[0]?.trim().endsWith(':')),
  );
  const [{ cells: firstCells = [] } = {}] = body;
  const brief = (cell: string): boolean => cell.trim().split(' ', 3).length < 3 && !cell.includes(',');
  const typed = ({ cells }: Row, at: number): boolean =>
    (cells.length > 2 || at === body.length - 1) &&
    // Among many words there may be a phrase or two.
    cells.filter((cell) => !brief(cell)).length <= cells.length / 5 &&
    cells.every((cell, column) => column === 0 || !filled(cell) || spaceless || cell.startsWith(' '));
  // Articles one under another are a column of a table.
  const tabular =
    body.length > 1 &&
    firstCells.slice(0, 5).some((_, column) => body.every(({ cells }) => isArticle(cells[column] ?? '')));
  const wrapped = firstCells.length > 2 && !tabular && body.every(typed);
  // `comet, an icy visitor` is one entry with its clue.
  const single = rows.length === 1 && (firstCells.length > 2 || brief(firstCells[1] ?? ''));
  return (single || wrapped) && findHeader(rows) < 0 ? oneEach(rows) : undefined;
}

/** Quizlet can put all its cards on one line: `cat,gato;dog,perro`. */
export function cardsOf([first, second]: Line[]): string[] | undefined {
  const cards = first && !second ? first.text.split(';', LIST_LIMITS.rows + 1).filter(filled) : [];
  const paired = [/\t/, / - /, /: /, /,(?! )/].some((between) => cards.every((card) => between.test(card)));
  return cards.length > 1 && paired ? cards : undefined;
}

function oneEach(rows: Row[]): Row[] {
  if (rows.reduce((sum, { cells }) => sum + cells.length, 0) > LIST_LIMITS.rows) throw new Unreadable('too-many-rows');
  return rows.flatMap(({ line, cells }) => cells.filter(filled).map((cell) => ({ line, cells: [cell] })));
}

/**
 * Text copied from a textbook has no sign between word and meaning. There is only grammar, as in `neighbour [ˈneɪbə]
 * Nachbar`, or a change of script, as in `kettle чайник`.
 */
export function unseparated(lines: Line[]): Row[] | undefined {
  const cellsOf = ({ text }: Line): string[] =>
    (text.length < 1000 && (AFTER_GRAMMAR.exec(text) ?? TWO_SCRIPTS.exec(text))?.slice(1).filter(Boolean)) || [text];
  const sample = lines.slice(0, 200);
  if (sample.filter((line) => cellsOf(line).length > 1).length <= sample.length / 2) return undefined;
  return lines.map((line) => ({ line: line.line, cells: cellsOf(line) }));
}

/** `Spoon-Löffel` on every line may be pairs, and `well-known` on every line words. Only the writer knows. */
export function areHyphenated(lines: Line[]): boolean {
  return lines.length > 1 && lines.slice(0, 200).every(({ text }) => /\p{L}-\p{L}/u.test(text));
}

/**
 * In a log or a file of clippings, a rule ends each record, and an empty line parts its dated head from its text. Gives the
 * places of the heads' lines.
 */
export function headsOfRecords(lines: string[], isRule: (line: string) => boolean): Set<number> {
  const heads = new Set<number>();
  let start = 0;
  for (const [at, line] of lines.entries()) {
    if (!isRule(line)) continue;
    const record = lines.slice(start, at);
    const head = record.slice(
      0,
      Math.max(
        0,
        record.findIndex((text, nth) => nth > 0 && !filled(text)),
      ),
    );
    if (!head.some((text) => /\d:\d\d/.test(text))) return new Set();
    for (const nth of head.keys()) heads.add(start + nth);
    start = at + 1;
  }
  return heads;
}
