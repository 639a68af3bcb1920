// Puts each result under its class, its assignment and its pupil.
import type { OwnList } from '../app/own-list';
import { loadLists } from '../app/storage/lists';
import type { Saves } from '../app/storage/saves';
import { byId, type Entry, editionOf } from '../core/deck';
import { hashOf, hex } from '../core/hash';
import { isoDate } from '../lists/link/fragment';
import { type Assignment, loadAssignments } from './assignments';
import { classNamed, factOf, folded, loadClasses, NO_CLASS, rollOf, type SchoolClass } from './classes';
import { loadHandIns } from './hand-ins';
import { type HandIn, isMissed, isPlayed, type Mark, markOf, pardoned, type WordMark } from './marks';
import { isSpelt } from './spelling';

export interface Column {
  /** Where the device has no record of it, as much as its results and the lists tell. It may then have no entries. */
  assignment: Assignment;
  /** Its date is only a stand-in. */
  undated?: boolean;
  /** Its class has the other task under the same name and date. */
  twinned?: boolean;
  /** In the order in which they count: the first tries, and of those the first to come. */
  results: HandIn[];
}

export interface Gradebook {
  classes: SchoolClass[];
  /** The latest first. */
  columns: Column[];
}

/** A link that was no assignment is told apart by its words, its list's name and its task. */
function assignmentIdOf({ assignment, edition, list, spell }: HandIn): string {
  return assignment?.id ?? hex(hashOf([edition, list, spell].join()));
}

/** The teacher's own list goes before a copy that she got by trying her link, and one with the result's name before both. */
function wordFinder(lists: OwnList[]): (result: HandIn) => (OwnList & { entries: Entry[] }) | undefined {
  const names = new WeakMap<Entry[], string>();
  const nameOf = (entries: Entry[]): string =>
    names.get(entries) ?? String(names.set(entries, editionOf(entries)).get(entries));
  return ({ assignment, edition, count, list: name }) => {
    const linked = assignment && lists.find(({ homework }) => homework?.id === assignment.id);
    if (linked?.homework) {
      const entries = byId(linked.entries);
      return { ...linked, entries: linked.homework.places.map((id) => entries.get(id ?? '') ?? { word: '' }) };
    }
    const found = lists.flatMap((list) =>
      [list.entries, ...(list.editions ?? [])].flatMap((entries) =>
        entries.length === count && nameOf(entries) === edition ? { ...list, entries } : [],
      ),
    );
    const rank = (list: OwnList): number =>
      4 * Number(list.name === name) + 2 * Number(list.name.startsWith(name)) + Number(!list.visiting);
    return found.sort((a, b) => rank(b) - rank(a))[0];
  };
}

function gradebookOf(results: HandIn[], assignments: Assignment[], stored: SchoolClass[], lists: OwnList[]): Gradebook {
  const [classes, wordsFor] = [[...stored], wordFinder(lists)];
  const columns = new Map(
    assignments.map((assignment): [string, Column] => [assignment.id, { assignment, results: [] }]),
  );
  const classOf = (name = ''): string => {
    const named = classNamed(name, classes);
    if (!classes.includes(named)) classes.push(named);
    return named.id;
  };
  classOf();
  for (const result of results.toSorted((a, b) => a.attempt - b.attempt || (a.at ?? 0) - (b.at ?? 0))) {
    const id = assignmentIdOf(result);
    const column = columns.get(id) ?? {
      assignment: standIn(id, result, classOf(result.assignment?.className)),
      undated: !result.assignment && !result.at,
      results: [],
    };
    const list = column.results.length === 0 && column.assignment.entries.length === 0 && wordsFor(result);
    if (list) {
      const { entries, language, strict, givesArticles, splitsNotes, foldsForeign } = list;
      const name = list.name.startsWith(result.list) ? list.name : result.list;
      column.assignment = {
        ...column.assignment,
        list: list.id,
        name,
        entries,
        language,
        strict,
        givesArticles,
        splitsNotes,
        foldsForeign,
      };
    }
    columns.set(id, column);
    column.results.push(result);
  }
  const counted = [...columns.values()].filter(({ assignment, results }) => assignment.sent || results.length > 0);
  for (const column of counted)
    if (!classes.some(({ id }) => id === column.assignment.classId))
      column.assignment = { ...column.assignment, classId: NO_CLASS };
  const twinKey = ({ classId, name, date }: Assignment, spell: boolean): string => [classId, name, date, spell].join();
  const tasks = new Set(counted.map(({ assignment }) => twinKey(assignment, assignment.spell)));
  for (const column of counted) column.twinned = tasks.has(twinKey(column.assignment, !column.assignment.spell));
  return {
    classes,
    columns: counted.sort(
      ({ assignment: a }, { assignment: b }) => b.date.localeCompare(a.date) || b.changedAt - a.changedAt,
    ),
  };
}

function standIn(id: string, { assignment, list, spell, at = 0 }: HandIn, classId: string): Assignment {
  const date = assignment?.date ?? isoDate(new Date(at));
  return {
    id,
    list: '',
    name: list,
    date,
    classId,
    spell,
    language: 'und',
    strict: false,
    entries: [],
    dropped: [],
    revision: 0,
    sent: true,
    changedAt: at,
  };
}

export async function loadGradebook(saves: Saves): Promise<Gradebook> {
  return gradebookOf(
    ...(await Promise.all([loadHandIns(saves), loadAssignments(saves), loadClasses(saves), loadLists(saves)])),
  );
}

/** A try as it counts now, after any corrections of its words. */
export interface Marked {
  /** One for each place. */
  marks: WordMark[];
  slips: Map<number, string>;
  mark: Mark;
  attempt: number;
  /** Several, where its parts were played on different devices. */
  results: HandIn[];
}

function marked(results: HandIn[], assignment: Assignment): Marked {
  const places = Math.max(...results.map(({ count }) => count));
  const marks = Array.from(
    { length: places },
    (_, place) => (results.find(({ marks }) => (marks[place] ?? '-') !== '-')?.marks[place] ?? '-') as WordMark,
  );
  const slips = new Map(results.flatMap(({ slips = [] }) => slips));
  for (const place of assignment.dropped) if (place < places) marks[place] = 'x';
  for (const [place, text] of slips) {
    const [entry, mark] = [assignment.entries[place], marks[place]];
    if (entry && mark && isMissed(mark) && isSpelt(text, entry.word, assignment)) marks[place] = pardoned(mark);
    if (!isMissed(marks[place])) slips.delete(place);
  }
  return { marks, slips, mark: markOf(marks.join('')), attempt: results[0]?.attempt ?? 1, results };
}

export function overlap(a: HandIn, b: HandIn): boolean {
  return [...a.marks].some((mark, place) => isPlayed(mark) && isPlayed(b.marks[place]));
}

/** A pupil's tries of one assignment. The first is the one that counts. */
function triesOf(results: HandIn[], assignment: Assignment): Marked[] {
  const tries: HandIn[][] = [];
  for (const result of results) {
    const rest = tries.find((parts) =>
      parts.every((part) => part.attempt === result.attempt && !overlap(part, result)),
    );
    if (rest) rest.push(result);
    else tries.push([result]);
  }
  return tries.map((parts) => marked(parts, assignment));
}

export interface Pupil {
  name: string;
  onRoll: boolean;
  /** By the id of the assignment. */
  tries: Map<string, Marked[]>;
  /** Of the assignments that he has handed in, from 0 to 1. */
  average: number | undefined;
}

export interface Register {
  of: SchoolClass;
  columns: Column[];
  pupils: Pupil[];
}

/** Where a result came from: one player on one device under one name, or failing that its own try. */
export function senderOf({ who, tryId, pupil }: HandIn): string {
  return `${who ?? tryId}/${folded(pupil)}`;
}

export function meanOf(marks: Mark[]): number | undefined {
  const shares = marks.flatMap(({ right, of }) => (of > 0 ? right / of : []));
  return shares.length > 0 ? shares.reduce((a, b) => a + b) / shares.length : undefined;
}

export function registerOf({ columns: all }: Gradebook, of: SchoolClass, locale: string): Register {
  const columns = all.filter(({ assignment }) => assignment.classId === of.id);
  const pupils = new Map(
    rollOf(of).map((name): [string, Pupil] => [
      folded(name),
      { name, onRoll: true, tries: new Map(), average: undefined },
    ]),
  );
  for (const { assignment, results } of columns) {
    const byPupil = new Map<Pupil, HandIn[]>();
    for (const result of results) {
      const name = factOf(of, `is/${senderOf(result)}`) || factOf(of, `is/${folded(result.pupil)}`) || result.pupil;
      const pupil = pupils.get(folded(name)) ?? { name, onRoll: false, tries: new Map(), average: undefined };
      if (!pupil.onRoll && pupil.name === folded(name)) pupil.name = name;
      pupils.set(folded(name), pupil);
      byPupil.set(pupil, [...(byPupil.get(pupil) ?? []), result]);
    }
    for (const [pupil, own] of byPupil) pupil.tries.set(assignment.id, triesOf(own, assignment));
  }
  for (const pupil of pupils.values())
    pupil.average = meanOf([...pupil.tries.values()].flatMap(([first]) => first?.mark ?? []));
  const { compare } = new Intl.Collator(locale, { numeric: true });
  return { of, columns, pupils: [...pupils.values()].sort((a, b) => compare(a.name, b.name)) };
}

/** Whether a pupil was set an assignment and has not handed it in. With no class, only a roll says who was. */
export function owes(pupil: Pupil, { id, classId, pupil: only }: Assignment): boolean {
  const wasSet = only ? folded(only) === folded(pupil.name) : pupil.onRoll || classId !== NO_CLASS;
  return wasSet && !pupil.tries.has(id);
}
