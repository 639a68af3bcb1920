import type { Alphabet } from '../core/alphabet';
import type { Entry } from '../core/deck';

type Format = 'text' | 'xlsx' | 'anki' | 'kvtml' | 'moodle';

export type WordFault = 'too-short' | 'too-long' | 'no-keyboard' | 'garbled';
export type Reason = WordFault | 'repeat' | 'heading';

export type Note =
  | 'header'
  | 'clue-first'
  | 'clue-cut'
  | 'clue-garbled'
  | 'clue-error'
  | 'plain-letters'
  | 'no-joiner'
  | 'maybe-title'
  | 'maybe-prose'
  | 'joined-lines'
  | 'extra-columns'
  | 'other-sheets'
  | 'encoding-guessed';

export type Problem =
  | 'too-big'
  | 'too-many'
  | 'too-many-lines'
  | 'too-many-cells'
  | 'no-words'
  | 'not-a-list'
  | 'old-excel'
  | 'damaged'
  | 'unknown-language'
  | 'unknown-encoding';

export interface Skipped {
  line: number;
  text: string;
  reason: Reason;
}

export interface Noted {
  line: number;
  note: Note;
}

export interface Reading {
  ok: true;
  title?: string;
  language: string;
  alphabet: Alphabet;
  entries: Entry[];
  skipped: Skipped[];
  notes: Noted[];
  format: Format;
  /** Absent where the format has none to choose. */
  separator?: string;
  /** Absent for pasted text and workbooks. */
  encoding?: string;
}

export interface Failure {
  ok: false;
  problem: Problem;
  /** With `no-words`: why each line was left out. */
  skipped?: Skipped[];
}

/** A line of a table, counted from 1. */
export interface Row {
  line: number;
  cells: string[];
}

/** An entry as its file spells it, not yet checked. */
export interface Pair {
  line: number;
  word: string;
  clue: string;
  /** Something else from its line, to quote if it has neither. */
  rest?: string;
}

/** What every format is read into. */
export interface RawList {
  format: Format;
  pairs: Pair[];
  /** Lines that introduce the list or a part of it. The first serves as the title if the file names none. */
  headings: { line: number; text: string }[];
  notes: Noted[];
  title?: string;
  /** The language that the file claims for its words, which may be wrong. */
  claimed?: string;
  separator?: string;
}

/** Thrown by a format's reader; `readList` turns it into a `Failure`. */
export class Unreadable extends Error {
  constructor(readonly problem: Problem) {
    super(problem);
  }
}
