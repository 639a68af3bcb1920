// What the teacher's tables hold, apart from how they are shown, exported or printed.
import { type Entry, idOf } from '../core/deck';
import { withNote } from '../lists/entries/note';
import { quoted, separatorIn } from '../lists/formats/csv';
import type { Assignment } from './assignments';
import { isMissed, isPlayed, isRight } from './marks';
import type { HomeworkMessages } from './messages/en';
import { type Column, type Marked, owes, type Pupil, type Register } from './register';
import { plainSpelling } from './spelling';

export interface WordColumn {
  place: number;
  entry: Entry;
  /** How many pupils, by the try that counts. */
  played: number;
  missed: number;
  hinted: number;
  /** What was written for it and by how many, the commonest first. */
  slips: [text: string, pupils: number][];
}

/** An assignment's words that were played, the hardest first. */
export function wordsPlayed({ id, entries, language }: Assignment, pupils: Pupil[]): WordColumn[] {
  const tries = pupils.flatMap((pupil) => pupil.tries.get(id)?.[0] ?? []);
  const columns = entries.flatMap((entry, place) => {
    const count = (test: (mark: string | undefined) => boolean): number =>
      tries.filter(({ marks }) => test(marks[place])).length;
    const played = count(isPlayed);
    if (played === 0 || !entry.word) return [];
    const slips = new Map<string, number>();
    for (const text of tries.flatMap((one) => one.slips.get(place) ?? []).map((slip) => plainSpelling(slip, language)))
      slips.set(text, (slips.get(text) ?? 0) + 1);
    return {
      place,
      entry,
      played,
      missed: count(isMissed),
      hinted: count((mark) => mark === 'h'),
      slips: [...slips].sort((a, b) => b[1] - a[1]),
    };
  });
  return columns.sort((a, b) => b.missed / b.played - a.missed / a.played || b.hinted / b.played - a.hinted / a.played);
}

/** A word that this share of the class did not get right by itself is a hard one. */
const HARD = 1 / 4;

/** Where no word is hard, those that anybody did not get right. */
export function hardWords(columns: WordColumn[]): Entry[] {
  const share = ({ missed, hinted, played }: WordColumn): number => (missed + hinted) / played;
  const hard = columns.filter((column) => share(column) >= HARD);
  return (hard.length > 0 ? hard : columns.filter(share)).map(({ entry }) => entry);
}

export interface Trouble {
  entry: Entry;
  /** The latest that had it. */
  assignment: Assignment;
  times: number;
  slips: string[];
}

/** The words that a pupil did not get right by himself, the most often first. One that he missed once and then got is left out. */
export function troublesOf(pupil: Pupil, columns: Column[]): Trouble[] {
  const words = new Map<string, Trouble & { mended?: boolean }>();
  for (const { assignment } of columns.toReversed()) {
    for (const { marks, slips } of pupil.tries.get(assignment.id) ?? []) {
      for (const [place, mark] of marks.entries()) {
        const entry = assignment.entries[place];
        if (!entry?.word || !isPlayed(mark)) continue;
        const key = `${assignment.language} ${idOf(entry)}`;
        const { times = 0, slips: before = [] } = words.get(key) ?? {};
        const written = [...new Set([...before, slips.get(place) ?? ''])].filter(Boolean);
        words.set(key, {
          entry,
          assignment,
          times: times + Number(!isRight(mark)),
          slips: written,
          mended: isRight(mark),
        });
      }
    }
  }
  return [...words.values()].filter(({ times, mended }) => times > Number(mended)).sort((a, b) => b.times - a.times);
}

/** All that must be known to read a try's mark. */
export function remarksOn(
  { mark, attempt }: Pick<Marked, 'mark' | 'attempt'>,
  t: HomeworkMessages,
  later = 0,
): string[] {
  const counts = { hinted: mark.hinted, unplayed: mark.unplayed, shown: mark.shown, later };
  const remarks = Object.entries(counts).flatMap(([name, n]) =>
    n > 0 ? `${t.counts[name as keyof typeof counts]}: ${n}` : [],
  );
  return attempt > 1 ? [t.attempt(attempt), ...remarks] : remarks;
}

/** A column names its task only where nothing else tells it from another. */
export function taskOf({ assignment, twinned }: Column, t: HomeworkMessages): string {
  return twinned ? t[assignment.spell ? 'spell' : 'guess'] : '';
}

export function titleOf(column: Column, dated: (date: string) => string, t: HomeworkMessages): string {
  const { date, name, pupil } = column.assignment;
  return [!column.undated && dated(date), name, pupil, taskOf(column, t)].filter(Boolean).join(' · ');
}

export type Rows = (string | number)[][];

export const percent = (share: number | undefined): number | '' => (share === undefined ? '' : Math.round(100 * share));

/** A spreadsheet would take `3/12` for a date, so a mark has two cells. */
export function registerRows({ columns, pupils }: Register, t: HomeworkMessages): Rows {
  const oldestFirst = columns.toReversed();
  const { pupil, average, right, of, remarks } = t.resultColumns;
  const header = oldestFirst.flatMap((column) =>
    [right, of, remarks].map((name) => `${titleOf(column, String, t)}: ${name}`),
  );
  const rows = pupils.map((one) => {
    const cells = oldestFirst.flatMap(({ assignment }) => {
      const [first, ...later] = one.tries.get(assignment.id) ?? [];
      if (!first) return ['', '', owes(one, assignment) ? t.notHandedIn : ''];
      return [first.mark.right, first.mark.of, remarksOn(first, t, later.length).join(', ')];
    });
    return [one.name, percent(one.average), columns.filter(({ assignment }) => owes(one, assignment)).length, ...cells];
  });
  return [[pupil, `${average} %`, t.notHandedIn, ...header], ...rows];
}

/** A row for each try and a column for each word, with 1 for a word that is right, so that a spreadsheet can add them. */
export function assignmentRows(assignment: Assignment, pupils: Pupil[], t: HomeworkMessages): Rows {
  const words = wordsPlayed(assignment, pupils);
  const { pupil, attempt, way, right, played, hinted, of, remarks } = t.resultColumns;
  const rows = pupils.flatMap((one): Rows => {
    const tries = (one.tries.get(assignment.id) ?? []).map(({ mark, marks, slips, attempt: nth }) => {
      const named = (test: (mark: string | undefined) => boolean): string =>
        words.flatMap(({ place, entry }) => (test(marks[place]) ? entry.word : [])).join(', ');
      const notes = [
        mark.hinted > 0 && `${t.counts.hinted}: ${named((sign) => sign === 'h')}`,
        mark.shown > 0 && `${t.counts.shown}: ${named((sign) => sign === 's' || sign === 'm')}`,
        ...words.flatMap(({ place, entry }) => (slips.has(place) ? `${entry.word} → ${slips.get(place)}` : [])),
      ];
      const points = words.map(({ place }) => (isPlayed(marks[place]) ? Number(isRight(marks[place])) : ''));
      const counts = [mark.right, mark.of - mark.unplayed, mark.hinted];
      return [
        one.name,
        nth,
        assignment.spell ? t.spell : t.guess,
        ...counts,
        ...points,
        mark.of,
        notes.filter(Boolean).join(' · '),
      ];
    });
    return owes(one, assignment) ? [[one.name, ...Array(words.length + 6).fill(''), t.notHandedIn]] : tries;
  });
  return [
    [pupil, attempt, way, right, played, hinted, ...words.map(({ entry }) => withNote(entry)), of, remarks],
    ...rows,
  ];
}

export function csvOf(rows: Rows, region: string): string {
  const cell = (value: string | number): string | number =>
    value && typeof value === 'string' ? quoted(value) : value;
  return `\ufeff${rows.map((cells) => `${cells.map(cell).join(separatorIn(region))}\r\n`).join('')}`;
}
