import type { Alphabet } from '../core/alphabet';
import type { Playable, Switches } from './options';

type Format = 'text' | 'xlsx' | 'anki' | 'kvtml' | 'moodle' | 'json';

export type WordFault = 'too-short' | 'too-long' | 'no-keyboard' | 'garbled';
export type Reason = WordFault | 'long-note' | 'no-word' | 'repeat' | 'heading';

export type Remark =
  | 'header'
  | 'clue-first'
  | 'clue-cut'
  | 'clue-blanked'
  | 'clue-garbled'
  | 'clue-error'
  | 'plain-letters'
  | 'no-joiner'
  | 'maybe-title'
  | 'maybe-prose'
  | 'maybe-phrases'
  | 'maybe-pairs'
  | 'maybe-several'
  | 'clue-under'
  | 'clue-after'
  | 'run-on'
  | 'flags'
  | 'word-articles'
  | 'clue-articles'
  | 'joined-lines'
  | 'spaced-words'
  | 'extra-columns'
  | 'other-sheets'
  | 'encoding-guessed';

export type ListProblem =
  | 'too-big'
  | 'too-many-pictures'
  | 'too-many'
  | 'too-many-rows'
  | 'too-many-lines'
  | 'too-many-cells'
  | 'no-words'
  | 'not-a-list'
  | 'back-up'
  | 'old-excel'
  | 'damaged'
  | 'unknown-language'
  | 'unknown-encoding';

export interface Skipped {
  line: number;
  text: string;
  reason: Reason;
}

export interface Remarked {
  line: number;
  remark: Remark;
}

/** A row of a grid. Lines count from 1. */
export interface Row {
  line: number;
  cells: string[];
}

/** A line that introduces the list or a part of it. */
export interface Heading {
  line: number;
  text: string;
}

/** What a file tells of itself, and how it was read. */
interface Facts {
  format: Format;
  title?: string;
  /** The language that the file claims for its words, which may be wrong. */
  claimed?: string;
  /** Absent where the format has none to choose. */
  separator?: string;
  /** Absent for pasted text and workbooks. */
  encoding?: string;
  /** The sheets of a workbook, and which of them was read. */
  sheets?: string[];
  sheet?: number;
  remarks: Remarked[];
}

/** The first step: every format is read into rows of cells, none of them empty. */
export interface Grid extends Facts {
  rows: Row[];
  /** Given by a format that names its columns outside its rows. No row is then taken for a header. */
  titles?: string[];
  headings: Heading[];
}

/** An entry as it is written, with its grammar, and not yet checked. */
export interface Pair {
  line: number;
  word: string;
  clue: string;
}

/** The columns that hold anything, and the roles that they were given. */
interface Layout {
  columns: { column: number; title: string; example: string }[];
  word: number;
  clue: number;
  header: boolean;
}

/** The second step: the columns have their roles. */
export interface Parsed extends Facts {
  ok: true;
  pairs: Pair[];
  /** Its headings, but for the one that became the title. */
  skipped: Skipped[];
  layout: Layout;
  /** Those of a list that the game exported. */
  switches?: Switches;
}

/** The third step: each pair is an entry that can be won, or is skipped. */
export interface Checked extends Playable {
  ok: true;
  alphabet: Alphabet;
  skipped: Skipped[];
  remarks: Remarked[];
}

export type Reading = Checked & Facts;

export interface Failure {
  ok: false;
  problem: ListProblem;
  /** With `no-words`: why each line was left out. */
  skipped?: Skipped[];
}

/** Thrown by a format's reader; `readList` turns it into a `Failure`. */
export class Unreadable extends Error {
  constructor(readonly problem: ListProblem) {
    super(problem);
  }
}
