import { useMemo, useRef, useState } from 'preact/hooks';
import type { OwnList } from '../app/own-list';
import { hashOf, hex } from '../core/hash';
import { isoDate } from '../lists/link/fragment';
import { switchesOf } from '../lists/options';
import { useUi } from '../ui/context';
import type { Assignment } from './assignments';
import { classNamed, NO_CLASS, type SchoolClass } from './classes';
import { corrected } from './corrections';
import type { Gradebook } from './register';

/** Words that are no list of the device's have no id. */
export type Sendable = Omit<OwnList, 'id' | 'at'> & { id?: string };

/** Words that are set for one pupil of a class. `list` stands in for the id of a list. */
export interface OnlyFor {
  list: string;
  pupil: string;
  className: string;
}

/** A list that is changed and shared again within this many days is taken to have been corrected. */
const CORRECTED_WITHIN = 5;

const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / 86_400_000;

export interface Setting {
  assignment: Assignment;
  of: SchoolClass;
  /** An assignment of much the same words, for the same class and task, that this one may be. */
  earlier: Assignment | undefined;
  /** It is that one, with any corrections. */
  keeps: boolean;
  /** Other classes that were lately sent these words before they were corrected. */
  uncorrected: SchoolClass[];
  change(choice: { of?: SchoolClass; date?: string; keeps?: boolean }): void;
}

/** The assignment that Share is about to send. */
export function useAssignment(list: Sendable, spell: boolean, book: Gradebook, only?: OnlyFor): Setting {
  const today = isoDate(useUi().app.world.date());
  const source = only?.list ?? list.id ?? '';
  // What is sent while Share is open must not turn into an earlier assignment under her hands.
  const before = useRef(book.columns.map(({ assignment }) => assignment).filter((one) => one.list === source)).current;
  const last = before.toSorted((a, b) => b.changedAt - a.changedAt)[0];
  const usual = book.classes.find(({ id, facts }) => id === (last?.classId ?? NO_CLASS) && !facts.away?.[0]);
  const [chosen, setChosen] = useState<{ of?: SchoolClass; date?: string; keeps?: boolean }>({});
  const of = chosen.of ?? (only || !usual ? classNamed(only?.className ?? '', book.classes) : usual);
  const date = chosen.date ?? today;

  const [earlier, mended] = useMemo(() => {
    const alike = before.filter((one) => one.classId === of.id && one.spell === spell);
    for (const one of alike) {
      const after = corrected(one, list.entries);
      if (after) return [one, after];
    }
    return [];
  }, [of.id, spell, list.entries]);
  const days = earlier ? daysBetween(earlier.date, date) : Infinity;
  const keeps =
    Boolean(earlier) &&
    (chosen.keeps ?? (days === 0 || (mended !== earlier && !chosen.date && days <= CORRECTED_WITHIN)));

  const assignment = useMemo((): Assignment => {
    const { name, language, borrowsKeys, entries } = list;
    const now = { ...switchesOf(list), name, language, borrowsKeys };
    if (keeps && mended) return { ...mended, ...now };
    const others = before.filter((one) => one.classId === of.id && one.date === date).map(({ id }) => id);
    // The id comes from what is set, so that two devices agree on it and opening Share twice makes one assignment.
    const id = hex(hashOf(JSON.stringify([source, of.id, date, spell, others.sort(), entries])));
    return {
      ...now,
      id,
      list: source,
      date,
      classId: of.id,
      pupil: only?.pupil,
      spell,
      entries,
      dropped: [],
      revision: 0,
      sent: false,
      changedAt: 0,
    };
  }, [keeps, mended, of.id, date, spell, list.entries, list.speaks]);
  const uncorrected = useMemo(() => {
    const stale = book.columns.flatMap(({ assignment: one }) => {
      const isRecent = one.list === source && daysBetween(one.date, today) <= CORRECTED_WITHIN;
      return isRecent && one.classId !== of.id && (corrected(one, list.entries) ?? one) !== one ? one.classId : [];
    });
    return book.classes.filter(({ id, facts }) => stale.includes(id) && !facts.away?.[0]);
  }, [book, of.id, list.entries]);
  return {
    uncorrected,
    assignment,
    of,
    earlier,
    keeps,
    change: (choice) => setChosen((sofar) => ({ ...sofar, keeps: undefined, ...choice })),
  };
}
