import type { OwnList } from '../../app/own-list';
import { byId, type Entry, editionOf, idOf } from '../../core/deck';
import { hashOf, hex } from '../../core/hash';
import { type Round, stateOf } from '../../core/round';
import { type HandIn, isMissed, pardoned, type WordMark } from '../../homework/marks';
import { isSpelt } from '../../homework/spelling';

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
  /** What was written for each word that was misspelt at first. */
  slips?: [id: string, text: string][];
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
    (entry) => isMissed(marks.get(idOf(entry))) && !listTry.mended.includes(idOf(entry)),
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
export function withRound(
  listTry: ListTry,
  id: string,
  { round, typed, shown }: { round: Round; typed?: string; shown?: boolean },
): ListTry {
  const { outcome, hints } = stateOf(round);
  if (outcome === 'playing') return listTry;
  const retried = listTry.retried && { retried: [...listTry.retried, id] };
  if (listTry.marks.some(([other]) => other === id))
    return { ...listTry, ...retried, mended: outcome === 'won' ? [...listTry.mended, id] : listTry.mended };
  const mark = outcome === 'lost' ? (shown ? 'm' : 'l') : hints > 0 ? 'h' : shown ? 's' : 'w';
  const slips: ListTry['slips'] = outcome === 'lost' && typed ? [...(listTry.slips ?? []), [id, typed]] : listTry.slips;
  return { ...listTry, ...retried, marks: [...listTry.marks, [id, mark]], slips };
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

/** The try with its marks under the ids that its words have since they were corrected. */
export function respelt(listTry: ListTry, list: OwnList): ListTry {
  const changes = list.homework?.respelt ?? [];
  if (changes.length === 0) return listTry;
  const now = (id: string): string => changes.reduce((sofar, [was, is]) => (sofar === was ? is : sofar), id);
  const entries = byId(list.entries);
  const slips = (listTry.slips ?? []).map(([id, text]): [string, string] => [now(id), text]);
  const right = new Set(slips.flatMap(([id, text]) => (isSpelt(text, entries.get(id)?.word ?? '', list) ? id : [])));
  return {
    ...listTry,
    marks: listTry.marks.map(([id, mark]) => [now(id), right.has(now(id)) ? pardoned(mark) : mark]),
    slips: slips.filter(([id]) => !right.has(id)),
    mended: listTry.mended.map(now),
    retried: listTry.retried?.map(now),
  };
}

/** A try as it is handed in. */
export function resultOf(
  listTry: ListTry,
  { name, entries, homework }: OwnList,
  spell: boolean,
): Omit<HandIn, 'pupil'> {
  const [marks, slips] = [new Map(listTry.marks), new Map(listTry.slips)];
  const places = homework?.places ?? entries.map(idOf);
  const all = places.map((id) => (id === '' ? 'x' : (marks.get(id ?? '') ?? '-')));
  return {
    list: name,
    assignment: homework && { id: homework.id, date: homework.date, className: homework.className },
    count: places.length,
    edition: editionOf(entries),
    tryId: hex(hashOf(listTry.id)),
    attempt: listTry.attempt,
    spell,
    marks: all.slice(0, all.findLastIndex((mark) => mark !== '-') + 1).join(''),
    slips: places.flatMap((id, place): [number, string][] =>
      slips.has(id ?? '') ? [[place, String(slips.get(id ?? ''))]] : [],
    ),
  };
}

/** Whether every word that has come has been played. */
export function isFinished({ marks }: ListTry, entries: Entry[]): boolean {
  const played = new Map(marks);
  return entries.every((entry) => played.has(idOf(entry)));
}
