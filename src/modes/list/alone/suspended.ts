// A try as a learning platform keeps it, in at most 4,096 characters of ASCII.
import { type Entry, editionOf, idOf } from '../../../core/deck';
import { WORD_MARKS, type WordMark } from '../../../homework/marks';
import { pack, unpack } from '../../../lists/link/packing';
import { type ListTry, newTry, setsIn } from '../rules';

const ROOM = 4096;

/** The platform has been sent his slips. They are here only in case he must hand in after all, so they go if room is short. */
export function suspended({ id, marks, slips = [] }: ListTry, entries: Entry[]): string {
  const [marked, written] = [new Map(marks), new Map(slips)];
  const needed = [editionOf(entries), id, entries.map((entry) => marked.get(idOf(entry)) ?? '-').join('')].join(' ');
  const whole = `${needed} ${pack('slips', 1, entries.map((entry) => written.get(idOf(entry)) ?? '').join('\n'))}`;
  return whole.length <= ROOM ? whole : needed;
}

/** Nothing if the text is from other words, as it is once a teacher has replaced the package. */
export function resumed(text: string, entries: Entry[]): ListTry | undefined {
  const [edition, id = '', marks = '', packed = ''] = text.split(' ');
  if (edition !== editionOf(entries)) return undefined;
  const unpacked = unpack(packed.slice('slips='.length), 1);
  const slips = typeof unpacked === 'string' ? [] : unpacked.payload.split('\n');
  const isMark = (mark = '-'): mark is WordMark => mark !== '-' && WORD_MARKS.includes(mark as WordMark);
  const listTry: ListTry = {
    ...newTry(id),
    marks: entries.flatMap((entry, at): ListTry['marks'] =>
      isMark(marks[at]) ? [[idOf(entry), marks[at] as WordMark]] : [],
    ),
    slips: entries.flatMap((entry, at): [string, string][] => (slips[at] ? [[idOf(entry), slips[at]]] : [])),
  };
  // The sets are played in order, so he is in the first that has a word to come.
  const next = entries.findIndex((_, at) => !isMark(marks[at]));
  const sets = setsIn(entries);
  return { ...listTry, set: next < 0 ? sets - 1 : Math.floor((next * sets) / entries.length) };
}
