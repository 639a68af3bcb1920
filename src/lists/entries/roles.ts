import type { Row } from '../reading';
import { isArticle, languagesWith } from './articles';
import { best, likenessOf } from './language';
import { splitNote } from './note';
import { columnOf, type Title, titlesOf } from './titles';
import { filled, lacksKeyboard, SHEET_ERROR, wordCount } from './word';

const MOST_COLUMNS = 50;
const SAMPLE = 500;

/** What most cells of a column hold, where that is not words. The first that fits is its kind. */
const KINDS = {
  phonetics: (cell: string) => /^[/[].*[/\]]$|^[^ ]*[ˈˌːɪʊʃʒɑɒɜʌ]/.test(cell),
  numbers: (cell: string) => /\d/.test(cell) && !/\p{L}/u.test(cell),
  /** Ids, addresses and the names of files. */
  codes: (cell: string) =>
    /^(?:\S*\d\S*\d\S*|\p{L}{0,2}\d|https?:\S+|\S+\.(?:mp3|ogg|wav|png|jpe?g|gif|svg)|true|false)$/iu.test(cell),
  signs: (cell: string) => !/\p{L}/u.test(cell),
  articles: (cell: string) => isArticle(cell),
};

export interface Column {
  column: number;
  title: Title | undefined;
  /** How many rows have something in it, and the first of those cells. */
  count: number;
  cells: string[];
  kind: keyof typeof KINDS | 'languages' | 'words';
  /** The share of its cells that differ. */
  variety: number;
}

/** Columns count from 0, and -1 is none. */
export interface Roles {
  word: number;
  clue: number;
  clueFirst?: boolean;
}

export function describeColumns(rows: Row[], titles: Title[]): Column[] {
  const found: { count: number; cells: string[] }[] = [];
  for (const { cells } of rows) {
    for (const [column, cell] of cells.slice(0, MOST_COLUMNS).entries()) {
      if (!filled(cell)) continue;
      found[column] ??= { count: 0, cells: [] };
      if (found[column].count++ < SAMPLE) found[column].cells.push(cell.trim().slice(0, 200));
    }
  }
  return found.flatMap(({ count, cells }, column) => {
    const distinct = [...new Set(cells)];
    const kinds = Object.keys(KINDS) as (keyof typeof KINDS)[];
    const few = distinct.length <= Math.min(8, cells.length / 2) || (distinct.length <= 2 && found.length >= 4);
    const languages = few && mostly(titlesOf(distinct), ({ names }) => Boolean(names));
    const errors = mostly(cells, (cell) => SHEET_ERROR.test(cell));
    const kind = errors
      ? 'codes'
      : (kinds.find((name) => mostly(cells, KINDS[name])) ?? (languages ? 'languages' : 'words'));
    return { column, title: titles[column], count, cells, kind, variety: distinct.length / cells.length };
  });
}

/** Gives the columns their roles: by their titles where they have any, and else by what they hold. */
export function rolesOf(columns: Column[], titles: Title[]): Roles {
  const titled = (role: Title['role']): Column | undefined =>
    columns.find(({ column }) => column === columnOf(titles, role));
  const word = wordColumn(columns, titled('word'), titled('clue'));
  if (!word) return { word: columns[0]?.column ?? 0, clue: -1 };
  const clue = (titled('clue') !== word && titled('clue')) || clueColumn(columns, word);
  if (clue && !titled('word') && !titled('clue') && isClueFor(word, clue))
    return { word: clue.column, clue: word.column, clueFirst: true };
  return { word: word.column, clue: clue?.column ?? -1 };
}

/** The first column of words that is well filled and does not repeat itself, as a category does. */
function wordColumn(columns: Column[], titled: Column | undefined, clue: Column | undefined): Column | undefined {
  const texts = columns.filter((column) => column.kind === 'words' && !isAside(column));
  const fullest = Math.max(...texts.map(({ count }) => count));
  const candidates = texts.filter((column) => column !== clue && column.count >= fullest / 2);
  const named = candidates.find(({ title }) => title?.names);
  const first = titled ?? named ?? candidates.find((column) => !repeats(column, columns)) ?? candidates[0];
  if (!first) return columns.find((column) => column !== clue && column.cells.some((cell) => wordCount(cell) > 0));
  // Chinese characters have no keys, so a column with their reading is played instead. That needs two other columns:
  // a single one is more likely the translation, and pupils would then be guessing the wrong language.
  const others = texts.filter((column) => column !== first && !repeats(column, columns));
  const reading = others.find((column) => column !== clue && !lacksKeys(column));
  return lacksKeys(first) && others.length > 1 && reading ? reading : first;
}

/** The column that tells the most about the word, the nearest after it if several tell as much. */
function clueColumn(columns: Column[], word: Column): Column | undefined {
  // One number beside a word may be its clue. Several are a table of figures.
  const areFigures = columns.filter(({ kind, column }) => kind === 'numbers' && column > word.column).length > 1;
  const rank = (column: Column): number => {
    const after = column.column > word.column;
    if (column.kind === 'numbers') return after && !isAside(column) && !areFigures && !areCounts(column.cells) ? 1 : 0;
    if (column.kind === 'signs') return after || /\p{Extended_Pictographic}/u.test(column.cells[0] ?? '') ? 2 : 0;
    if (column.kind !== 'words') return column.kind === 'articles' && after ? 1 : 0;
    if (isAside(column) || repeats(column, columns)) return after || new Set(column.cells).size > 1 ? 1 : 0;
    // Beside a reading, the same word in Chinese characters would be no meaning.
    return (after ? 4 : 3) + (column.title?.names ? 2 : 0) - (column.count < word.count / 2 ? 0.5 : 0);
  };
  return columns.filter((column) => column !== word && rank(column) > 0).sort((a, b) => rank(b) - rank(a))[0];
}

/** The column whose words a column of articles goes with: the one most like the articles' language, and in doubt the words. */
export function ownerOf(articles: Column, columns: Column[], word: number): number {
  const languages = languagesWith(articles.cells);
  const fit = ({ column, cells, title }: Column): number => {
    const inLanguage = (language: string): number =>
      likenessOf(cells, language) +
      Number(title?.names === language) +
      Number(language === 'de' && mostly(cells, (cell) => /^\p{Lu}/u.test(cell)));
    return (
      Math.max(-1, ...languages.map(inLanguage)) +
      (column === word ? 0.35 : 0) +
      (column === articles.column + 1 ? 0.1 : 0)
    );
  };
  const texts = columns.filter(({ kind }) => kind === 'words');
  return texts.length > 0 ? best(texts, fit).column : word;
}

/** Sentences or questions beside single words are their clues, whichever comes first. */
function isClueFor(long: Column, short: Column): boolean {
  const size = (cell: string): number => wordCount(splitNote(cell).word);
  const question = (cell: string): boolean => /\?$|___/.test(cell);
  return (
    long.cells.length > 1 &&
    short.variety > 1 / 3 &&
    short.count >= 0.75 * long.count &&
    mostly(long.cells, (cell) => size(cell) >= 4 || question(cell)) &&
    mostly(short.cells, (cell) => size(cell) >= 1 && size(cell) <= 2 && !question(cell))
  );
}

function isAside({ title }: Column): boolean {
  return title?.role === 'other' || title?.role === 'note';
}

/** Two rows with the same word and two clues are only a repeat, so it takes three rows or three columns to tell. */
function repeats({ cells, variety }: Column, columns: Column[]): boolean {
  const most = Math.max(...columns.filter(({ kind }) => kind === 'words').map((other) => other.variety));
  return variety <= most * 0.55 && (cells.length > 2 || columns.length > 2);
}

function lacksKeys({ cells }: Column): boolean {
  return cells.filter((cell) => lacksKeyboard(splitNote(cell).word)).length > cells.length / 4;
}

/** `seven,7` and `Hastings,1066` have clues. Frequencies are large or fractions, or fall from row to row. */
function areCounts(cells: string[]): boolean {
  const falling = cells.length > 2 && cells.every((cell, at) => at === 0 || Number(cell) <= Number(cells[at - 1]));
  return falling || mostly(cells, (cell) => /\d{5}|\d[.,]\d/.test(cell));
}

function mostly<T>(items: T[], test: (item: T) => boolean): boolean {
  return items.filter(test).length >= 0.75 * items.length;
}
