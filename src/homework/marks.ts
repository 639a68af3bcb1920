/**
 * A first attempt at a word: not made, right, right with a hint, missed, and for a word to spell that was shown instead of
 * heard, right and missed. `x` is a place whose word the teacher has taken out.
 */
export const WORD_MARKS = ['-', 'w', 'h', 'l', 's', 'm', 'x'] as const;
export type WordMark = (typeof WORD_MARKS)[number];

export const isRight = (mark: string | undefined): boolean => mark === 'w' || mark === 's';
export const isMissed = (mark: string | undefined): boolean => mark === 'l' || mark === 'm';
export const isPlayed = (mark: string | undefined): boolean => mark !== undefined && mark !== '-' && mark !== 'x';

export interface Mark {
  /** Right without help. */
  right: number;
  /** The words that were set. */
  of: number;
  hinted: number;
  unplayed: number;
  shown: number;
}

/** The one way to count a try, for the pupil, the tables and the files. `marks` may stop short of the last of the `places`. */
export function markOf(marks: string, places = marks.length): Mark {
  const count = (test: (mark: string) => boolean): number => [...marks].filter(test).length;
  const of = places - count((mark) => mark === 'x');
  return {
    right: count(isRight),
    of,
    hinted: count((mark) => mark === 'h'),
    unplayed: of - count(isPlayed),
    shown: count((mark) => mark === 's' || mark === 'm'),
  };
}

/** A slip that a correction of the list has made the right spelling is no slip. */
export function pardoned(mark: WordMark): WordMark {
  return mark === 'm' ? 's' : 'w';
}

/** What a pupil hands in. */
export interface HandIn {
  pupil: string;
  /** Tells the pupil from another of his name, on the device where he played. */
  who?: string;
  /** Absent for a link that is no assignment, such as the `hangman` command's. */
  assignment?: { id: string; date: string; className: string };
  /** The name of the list, how many places it has, and `editionOf` its entries. */
  list: string;
  count: number;
  edition: string;
  /** Tells this try from every other, on any device. */
  tryId: string;
  /** Which try of the list it was, from 1. */
  attempt: number;
  spell: boolean;
  /** A mark for each place, as far as there are any. */
  marks: string;
  /** What he wrote for each word that he misspelt. */
  slips?: [place: number, text: string][];
  /** When it reached the teacher. */
  at?: number;
}

/** One try is one result, however often and under whatever name it is handed in. */
export function keyOfHandIn({ assignment, edition, tryId }: HandIn): string {
  return `${assignment?.id ?? edition}-${tryId}`;
}

export function playedIn({ marks }: HandIn): number {
  return [...marks].filter(isPlayed).length;
}

const BETWEEN_NAMES = ' / ';

/** A try that is handed in after each set grows, and the fuller one stands. It keeps every name that it came under. */
export function fuller(ours: HandIn, theirs: HandIn): HandIn {
  const best = playedIn(theirs) > playedIn(ours) ? theirs : ours;
  const known = ours.pupil.toLowerCase().split(BETWEEN_NAMES);
  const added = theirs.pupil.split(BETWEEN_NAMES).filter((name) => !known.includes(name.toLowerCase()));
  const pupil = [ours.pupil, ...added].join(BETWEEN_NAMES);
  const at = ours.at && theirs.at ? Math.min(ours.at, theirs.at) : ours.at;
  return pupil === best.pupil && at === best.at ? best : { ...best, pupil, at };
}
