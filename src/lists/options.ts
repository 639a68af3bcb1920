import type { Entry } from '../core/deck';

export const LIST_LIMITS = {
  /** Of a file, of a workbook once unzipped, and of a link once inflated. */
  bytes: 10 * 1024 * 1024,
  /** Of the game's own export, in which a character may take three bytes and every cell is quoted. */
  exportBytes: 32 * 1024 * 1024,
  entries: 100_000,
  /** No more entries than this fit in a link of the length below. */
  shared: 2000,
  /** Leaves room for repeats, and refuses the hopeless before any work is spent on them. */
  rows: 200_000,
  /** Characters. */
  word: 80,
  clue: 500,
  /** Also of a word and its note together. */
  note: 600,
  name: 80,
  /** Chat apps cut links near this length, and a longer one makes a code too fine to scan from a screen. */
  link: 2000,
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
  spaces: '  ',
  nextLine: '\n\n',
} as const;

/** How a list is played. A switch that a list or a link lacks is off. */
export interface Switches {
  /** Accented letters get keys of their own. */
  strict: boolean;
  /** Brackets, phonetics, endings and other forms leave the word and become its note. */
  splitsNotes?: boolean;
  /** A leading article is open from the start. */
  givesArticles?: boolean;
  /** Unless `strict`, an accent that the language lacks opens with its plain letter, and adds no keys. */
  foldsForeign?: boolean;
  /** The word can be heard as a clue. */
  speaks?: boolean;
}

export const NEW_SWITCHES: Required<Switches> = {
  strict: false,
  splitsNotes: true,
  givesArticles: true,
  foldsForeign: true,
  speaks: false,
};

export const SWITCH_NAMES = Object.keys(NEW_SWITCHES) as (keyof Switches)[];

/** Every switch of a list, off where the list does not have it. */
export function switchesOf(list: Partial<Switches>): Required<Switches> {
  return Object.fromEntries(SWITCH_NAMES.map((name) => [name, Boolean(list[name])])) as Required<Switches>;
}

/** All that decides the rounds of a list. */
export interface Playable extends Switches {
  entries: Entry[];
  language: string;
  /** It came in a link that does not ask for its language's own keyboard, and keeps the keys that the link always had. */
  borrowsKeys?: boolean;
}

/** Whatever is left out is worked out from the list. */
export interface ReadOptions extends Partial<Switches> {
  language?: string;
  separator?: string;
  encoding?: string;
  /** Sheets and columns count from 0. A clue column of -1 means no clues. */
  sheet?: number;
  wordColumn?: number;
  clueColumn?: number;
  /** Whether the list has a row of column titles. */
  header?: boolean;
  /** Words and clues change places. */
  swap?: boolean;
}
