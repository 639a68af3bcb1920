import type { Entry } from '../core/deck';

export const LIST_LIMITS = {
  /** Of a file, of a workbook once unzipped, and of a link once inflated. */
  bytes: 10 * 1024 * 1024,
  /** Of the game's own export, in which a character may take three bytes and every cell is quoted. */
  exportBytes: 32 * 1024 * 1024,
  entries: 100_000,
  /** Characters. */
  word: 80,
  clue: 500,
  name: 80,
} as const;

/** What may part a word from its clue. Any other text works too. Under `none` each line is one entry. */
export const SEPARATORS = {
  none: '\n',
  tab: '\t',
  comma: ',',
  semicolon: ';',
  dash: ' - ',
  colon: ':',
  equals: '=',
  bar: '|',
} as const;

/** Whatever is left out is worked out from the list. */
export interface ReadOptions {
  language?: string;
  /** Accented letters get keys of their own. */
  strict?: boolean;
  separator?: string;
  encoding?: string;
  /** Words and clues change places. */
  swap?: boolean;
  /** Entries that the list is added to. They come first, and count towards the limits. */
  earlier?: Entry[];
}
