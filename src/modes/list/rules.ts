import { characters, keyOf } from '../../core/alphabet';
import { type Entry, idOf } from '../../core/deck';
import { type Round, stateOf } from '../../core/round';
import type { WordMark } from '../../homework/marks';

/** A list up to this long is played whole. A longer one is cut into equal sets of about `SET`. */
const LONGEST_WHOLE = 30;
const SET = 20;

/** One try of a list, from its first word to its last. Entries go by their ids, so that it outlives an edit. */
export interface ListTry {
  id: string;
  /** Which try of the list it is, from 1. */
  attempt: number;
  /** The set that is being played, from 0. */
  set: number;
  /** The mark of each word that has been played. Only the first attempt at a word gets one. */
  marks: [id: string, mark: WordMark][];
  /** Words that were lost at first and have been won since. */
  mended: string[];
  /** While missed words are tried again: those that have had their turn. */
  retried?: string[];
}

export function newTry(id: string, attempt = 1): ListTry {
  return { id, attempt, set: 0, marks: [], mended: [] };
}

export function setsIn({ length }: Entry[]): number {
  return length <= LONGEST_WHOLE ? 1 : Math.round(length / SET);
}

/** The entries of a try's set. One that an edit has moved into a set already played joins this one. */
export function entriesOf(listTry: ListTry, entries: Entry[]): Entry[] {
  const edge = (set: number): number => Math.ceil((set * entries.length) / setsIn(entries));
  const [marks, start] = [new Map(listTry.marks), edge(Math.min(listTry.set, setsIn(entries) - 1))];
  return entries.slice(0, edge(listTry.set + 1)).filter((entry, index) => index >= start || !marks.has(idOf(entry)));
}

/** The words of the set that were lost at first, and have not been won since. */
export function missedOf(listTry: ListTry, entries: Entry[]): Entry[] {
  const marks = new Map(listTry.marks);
  return entriesOf(listTry, entries).filter(
    (entry) => marks.get(idOf(entry)) === 'l' && !listTry.mended.includes(idOf(entry)),
  );
}

/** The words that have yet to be dealt before the summary, and how many have been. */
export function turnsOf(listTry: ListTry, entries: Entry[]): { waiting: Entry[]; done: number } {
  const [set, marks] = [entriesOf(listTry, entries), new Map(listTry.marks)];
  const { retried } = listTry;
  const unplayed = set.filter((entry) => !marks.has(idOf(entry)));
  if (!retried) return { waiting: unplayed, done: set.length - unplayed.length };
  const missed = missedOf(listTry, entries).filter((entry) => !retried.includes(idOf(entry)));
  return { waiting: [...missed, ...unplayed], done: retried.length };
}

/** The try with a round counted, if that is over. */
export function withRound(listTry: ListTry, id: string, round: Round): ListTry {
  const { outcome, hints } = stateOf(round);
  if (outcome === 'playing') return listTry;
  const retried = listTry.retried && { retried: [...listTry.retried, id] };
  if (listTry.marks.some(([other]) => other === id))
    return { ...listTry, ...retried, mended: outcome === 'won' ? [...listTry.mended, id] : listTry.mended };
  return { ...listTry, ...retried, marks: [...listTry.marks, [id, outcome === 'lost' ? 'l' : hints > 0 ? 'h' : 'w']] };
}

/** What follows a summary. */
export type Onward = 'retry' | 'set' | 'anew';

function usualOnward(listTry: ListTry, entries: Entry[]): Onward {
  if (missedOf(listTry, entries).length > 0) return 'retry';
  return listTry.set + 1 < setsIn(entries) ? 'set' : 'anew';
}

/** The try from which the next word is dealt: this one while it has words left, and else what `onward` leads to. */
export function tryAfter(listTry: ListTry, entries: Entry[], newId: string, onward?: Onward): ListTry {
  if (onward !== 'anew' && turnsOf(listTry, entries).waiting.length > 0) return listTry;
  const ways: Record<Onward, ListTry> = {
    retry: { ...listTry, retried: [] },
    set: { ...listTry, set: listTry.set + 1, mended: [], retried: undefined },
    anew: newTry(newId, listTry.attempt + 1),
  };
  // Another tab or an edit may have taken away what was asked for.
  const order: Onward[] = [onward ?? usualOnward(listTry, entries), usualOnward(listTry, entries)];
  return order.map((way) => ways[way]).find((next) => turnsOf(next, entries).waiting.length > 0) ?? ways.anew;
}

/** The mark of each entry, in the order of the list, as far as it has been played. */
export function marksOf(listTry: ListTry, entries: Entry[]): string {
  const marks = new Map(listTry.marks);
  const last = entries.findLastIndex((entry) => marks.has(idOf(entry)));
  return entries
    .slice(0, last + 1)
    .map((entry) => marks.get(idOf(entry)) ?? '-')
    .join('');
}

/** Each character of a spelt word with what was typed in its place. Nothing if the word was given up. */
export function compared({
  word,
  alphabet,
  moves,
}: Round): { answer: string; typed: string; right: boolean }[] | undefined {
  const move = moves.findLast(({ type }) => type === 'solve');
  if (move?.type !== 'solve') return undefined;
  const attempt = characters(move.text);
  return characters(word).map((answer, index) => {
    const typed = attempt[index] ?? '';
    return { answer, typed, right: keyOf(alphabet, typed) === keyOf(alphabet, answer) };
  });
}
