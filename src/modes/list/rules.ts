import { characters, keyOf } from '../../core/alphabet';
import { type Entry, idOf } from '../../core/deck';
import type { WordMark } from '../../core/homework';
import { type Round, stateOf } from '../../core/round';

/** A list up to this long is played whole. A longer one is cut into equal sets of about `SET`. */
const LONGEST_WHOLE = 30;
const SET = 20;

/** One try of a list, from its first word to its last. Entries go by their ids, so that it outlives an edit. */
export interface ListRun {
  id: string;
  /** Which try of the list it is, from 1. */
  attempt: number;
  /** The set that is being played, from 0. */
  set: number;
  /** The first attempt at each word that has been played. */
  first: [id: string, mark: WordMark][];
  /** Words that were lost at first and have been won since. */
  mended: string[];
  /** While missed words are tried again: those that have had their turn. */
  retried?: string[];
}

export function newRun(id: string, attempt = 1): ListRun {
  return { id, attempt, set: 0, first: [], mended: [] };
}

export function setsIn({ length }: Entry[]): number {
  return length <= LONGEST_WHOLE ? 1 : Math.round(length / SET);
}

/** The entries of a run's set. One that an edit has moved into a set already played joins this one. */
export function entriesOf(run: ListRun, entries: Entry[]): Entry[] {
  const edge = (set: number): number => Math.ceil((set * entries.length) / setsIn(entries));
  const [marks, start] = [new Map(run.first), edge(Math.min(run.set, setsIn(entries) - 1))];
  return entries.slice(0, edge(run.set + 1)).filter((entry, place) => place >= start || !marks.has(idOf(entry)));
}

/** The words of the set that were lost at first, and have not been won since. */
export function missedOf(run: ListRun, entries: Entry[]): Entry[] {
  const marks = new Map(run.first);
  return entriesOf(run, entries).filter((entry) => marks.get(idOf(entry)) === 'l' && !run.mended.includes(idOf(entry)));
}

/** The words that have yet to be dealt before the summary, and how many have been. */
export function turnsOf(run: ListRun, entries: Entry[]): { left: Entry[]; done: number } {
  const [set, marks] = [entriesOf(run, entries), new Map(run.first)];
  const { retried } = run;
  const unplayed = set.filter((entry) => !marks.has(idOf(entry)));
  if (!retried) return { left: unplayed, done: set.length - unplayed.length };
  const missed = missedOf(run, entries).filter((entry) => !retried.includes(idOf(entry)));
  return { left: [...missed, ...unplayed], done: retried.length };
}

/** The run with a round counted, if that is over. */
export function withRound(run: ListRun, id: string, round: Round): ListRun {
  const { outcome, hints } = stateOf(round);
  if (outcome === 'playing') return run;
  const retried = run.retried && { retried: [...run.retried, id] };
  if (run.first.some(([other]) => other === id))
    return { ...run, ...retried, mended: outcome === 'won' ? [...run.mended, id] : run.mended };
  return { ...run, ...retried, first: [...run.first, [id, outcome === 'lost' ? 'l' : hints > 0 ? 'h' : 'w']] };
}

/** What follows a summary. */
export type Onward = 'retry' | 'set' | 'anew';

function usualOnward(run: ListRun, entries: Entry[]): Onward {
  if (missedOf(run, entries).length > 0) return 'retry';
  return run.set + 1 < setsIn(entries) ? 'set' : 'anew';
}

/** The run from which the next word is dealt: this one while it has words left, and else what `onward` leads to. */
export function runAfter(run: ListRun, entries: Entry[], newId: string, onward?: Onward): ListRun {
  if (onward !== 'anew' && turnsOf(run, entries).left.length > 0) return run;
  const ways: Record<Onward, ListRun> = {
    retry: { ...run, retried: [] },
    set: { ...run, set: run.set + 1, mended: [], retried: undefined },
    anew: newRun(newId, run.attempt + 1),
  };
  // Another tab or an edit may have taken away what was asked for.
  const order: Onward[] = [onward ?? usualOnward(run, entries), usualOnward(run, entries)];
  return order.map((way) => ways[way]).find((next) => turnsOf(next, entries).left.length > 0) ?? ways.anew;
}

/** The mark of each entry, in the order of the list, as far as it has been played. */
export function marksOf(run: ListRun, entries: Entry[]): string {
  const marks = new Map(run.first);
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
  return characters(word).map((answer, place) => {
    const typed = attempt[place] ?? '';
    return { answer, typed, right: keyOf(alphabet, typed) === keyOf(alphabet, answer) };
  });
}
