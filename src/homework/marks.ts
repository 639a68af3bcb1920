/** A first attempt at a word: not made, won, won with a hint, or lost. Result links count on this order. */
export const MARKS = ['-', 'w', 'h', 'l'] as const;
export type WordMark = (typeof MARKS)[number];

export const LONGEST_NAME = 30;

/** What a pupil hands in. */
export interface HandIn {
  pupil: string;
  /** The name of the list, how many entries it has, and `editionOf` them. */
  list: string;
  count: number;
  edition: string;
  /** Tells this try from every other, on any device. */
  tryId: string;
  /** Which try of the list it was, from 1. */
  attempt: number;
  spell: boolean;
  /** A mark for each entry, in the order of the list, as far as it was played. */
  marks: string;
}

export function scoreOfMarks(marks: Iterable<string>): { right: number; played: number } {
  const made = [...marks].filter((mark) => mark !== '-');
  return { right: made.filter((mark) => mark !== 'l').length, played: made.length };
}

/** One try is one result, however often and under whatever name it is handed in. Two pupils with one name have two tries. */
export function keyOfHandIn({ edition, tryId }: HandIn): string {
  return `${edition}-${tryId}`;
}

const BETWEEN_NAMES = ' / ';

/** A try that is handed in after each set grows, and the fuller one stands. It keeps every name that it came under. */
export function fuller(ours: HandIn, theirs: HandIn): HandIn {
  const best = scoreOfMarks(theirs.marks).played > scoreOfMarks(ours.marks).played ? theirs : ours;
  const known = ours.pupil.toLowerCase().split(BETWEEN_NAMES);
  const added = theirs.pupil.split(BETWEEN_NAMES).filter((name) => !known.includes(name.toLowerCase()));
  const pupil = [ours.pupil, ...added].join(BETWEEN_NAMES);
  return pupil === best.pupil ? best : { ...best, pupil };
}
