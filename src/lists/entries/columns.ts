import { languageOf } from '../../content/language-tags';
import { composed, tidy } from '../../core/alphabet';
import { statedIn } from '../formats/csv';
import { unguard } from '../formula';
import { LIST_LIMITS, type ReadOptions } from '../options';
import type { Grid, Heading, Pair, Parsed, Remarked, Row } from '../reading';
import { byLine, skip } from './check';
import { findHeader, width } from './headers';
import { best } from './language';
import { withNote } from './note';
import { type Column, describeColumns, ownerOf, rolesOf } from './roles';
import { doubtfulTitles, partSections } from './sections';
import { columnOf, type Title, titlesOf } from './titles';
import { cut, filled } from './word';

/** Finds the words and the clues in a grid. */
export function readColumns({ rows, titles: given, headings, ...facts }: Grid, options: ReadOptions): Parsed {
  const at = given ? -1 : headerIn(rows, options.header);
  const names = given ?? rows[at]?.cells ?? [];
  const stated = statedIn(names);
  // Each row of a format that names its columns is an entry, and so is each row of our own export.
  const { body, sections } = given || stated ? { body: rows.slice(at + 1), sections: [] } : partSections(rows, at);
  const titles = titlesOf(names);
  const columns = describeColumns(body, titles);
  const guessed = rolesOf(columns, titles);
  const chosen = options.wordColumn ?? guessed.word;
  const other = options.clueColumn ?? (chosen === guessed.clue ? guessed.word : guessed.clue);
  const [word, clue] = options.swap && other >= 0 ? [other, chosen] : [chosen, other];
  const usual = word === guessed.word;

  const free = columns.filter(({ column }) => column !== word && column !== clue);
  const articles = free.find(({ kind }) => kind === 'articles');
  const owner = articles && ownerOf(articles, columns, guessed.word);
  const article = articles && (owner === word || owner === clue) ? articles.column : -1;
  const noted = free.find(({ kind, title }) => title?.role === 'note' || kind === 'phonetics');
  const note = noted && usual && options.splitsNotes !== false ? noted.column : -1;
  const direction = directionOf(columns, word, clue);
  // A clue that was typed without quotation marks is broken up by its own commas.
  const joiner = clue > word && (facts.separator === ',' || facts.separator === ';') ? facts.separator : undefined;
  const goesOn = (cell = ''): boolean =>
    Boolean(joiner) && filled(cell) && (at >= 0 ? clue === names.findLastIndex(filled) : cell.startsWith(' '));

  const remarks: Remarked[] = facts.remarks.filter(
    ({ remark }) => remark !== 'maybe-prose' || (at < 0 && !guessed.clueFirst),
  );
  const wordless: Row[] = [];
  const pairs = body.flatMap((row): Pair | [] => {
    const { line } = row;
    const cells = at >= 0 ? row.cells.map(unguard) : row.cells;
    let end = clue + 1;
    while (goesOn(cells[end])) end += 1;
    const read = (column: number): boolean =>
      [word, article, note].includes(column) || (column >= clue && column < end);
    const unread = (cell: string, column: number): boolean =>
      !read(column) && (column > word ? filled(cell) : /\p{L}/u.test(cell));
    if (remarks.at(-1)?.remark !== 'extra-columns' && cells.some(unread))
      remarks.push({ line, remark: 'extra-columns' });
    const [first, second] = [tidyCell(cells[word]), clue < 0 ? '' : tidyCell(cells.slice(clue, end).join(joiner))];
    if (!filled(first) && !filled(second)) {
      wordless.push(row);
      return [];
    }
    if (direction?.isReversed(cells)) return { line, word: second, clue: first };
    const whole = (text: string, column: number): string =>
      column === owner && filled(text) && filled(cells[article])
        ? `${cells[article]?.trim()} ${text}`.replace(/^(\S+['’]) /, '$1')
        : text;
    const typed = whole(first, word);
    const grammar = filled(first) && tidy(cells[note] ?? '').replace(/^, ?/, '');
    return { line, word: grammar ? withNote({ word: tidy(typed), note: grammar }) : typed, clue: whole(second, clue) };
  });
  if (at >= 0) remarks.push({ line: rows[at]?.line ?? 1, remark: 'header' });
  else if (!given) remarks.push(...doubtfulTitles(pairs));
  if (article >= 0)
    remarks.push({ line: body[0]?.line ?? 1, remark: owner === word ? 'word-articles' : 'clue-articles' });
  if (guessed.clueFirst && usual) remarks.push({ line: body[0]?.line ?? 1, remark: 'clue-first' });

  const all = byLine([...headings, ...sections]);
  const opening = facts.title ? undefined : titleAmong(all, pairs[0]?.line ?? 0);
  const title = cut(tidy(facts.title ?? opening?.text ?? '').replace(/ ?:$/, ''), LIST_LIMITS.name);
  const skipped = [
    ...all.filter((heading) => heading !== opening).map(({ line, text }) => skip(line, text, 'heading')),
    ...wordless.map(({ line, cells }) => skip(line, cells.find(filled) ?? '', 'no-word')),
  ];
  const claim =
    direction?.language ??
    titles[word]?.names ??
    (usual ? (stated?.language ?? facts.claimed ?? languageOfTitles(titles)) : undefined);
  const shown = columns.map(({ column, cells }) => ({
    column,
    title: tidy(names[column] ?? ''),
    example: tidy(cells[0] ?? ''),
  }));
  return {
    ...facts,
    ok: true,
    title: title || undefined,
    claimed: claim && languageOf(claim),
    switches: stated?.switches,
    pairs,
    skipped: byLine(skipped),
    remarks: byLine(remarks),
    layout: { columns: shown, word, clue, header: at >= 0 },
  };
}

function headerIn(rows: Row[], wanted: boolean | undefined): number {
  const found = wanted === false ? -1 : findHeader(rows);
  return wanted && found < 0
    ? Math.max(
        0,
        rows.findIndex((row) => width(row) > 1),
      )
    : found;
}

/** The heading above the first entry names the list, unless it is only the first of several such as `Animals:`. */
function titleAmong(headings: Heading[], firstEntry: number): Heading | undefined {
  const [first] = headings;
  const oneOfMany =
    first?.text.endsWith(':') && headings.some(({ line, text }) => line > firstEntry && text.endsWith(':'));
  return first && first.line < firstEntry && !oneOfMany && !/[!?] /.test(first.text) ? first : undefined;
}

/** `Palabra,Pista` stands over Spanish words, but English titles stand over lists in any language. */
function languageOfTitles(titles: Title[]): string | undefined {
  const [word, clue] = [titles[columnOf(titles, 'word')], titles[columnOf(titles, 'clue')]];
  const shared = word?.writtenIn.find((language) => clue?.writtenIn.includes(language));
  return shared === 'en' ? undefined : shared;
}

/**
 * A translator's export has two columns that name the languages of the two texts, in whichever direction each was
 * looked up. The words are taken in the commonest language of their column.
 */
function directionOf(
  columns: Column[],
  word: number,
  clue: number,
): { language: string | undefined; isReversed(cells: string[]): boolean } | undefined {
  const naming = columns.filter(({ kind }) => kind === 'languages');
  const [own, other] = clue >= 0 && clue < word ? naming.reverse() : naming;
  if (!own || !other) return undefined;
  const name = best([...new Set(own.cells)], (one) => own.cells.filter((cell) => cell === one).length);
  return {
    language: titlesOf([name])[0]?.names,
    isReversed: (cells) => clue >= 0 && cells[own.column]?.trim() !== name && cells[other.column]?.trim() === name,
  };
}

/** A cell of the editor holds one line. What else is changed in a word is left to the check, which remarks on it. */
function tidyCell(cell = ''): string {
  return composed(cell)
    .replace(/\s{2,}|[\t\n]/g, ' ')
    .trim();
}
