import * as v from 'valibot';
import type { App } from '../app/app';
import type { Work } from '../app/contract';
import { revival } from '../app/storage/deletions';
import { playable } from '../app/storage/records';
import type { Saves } from '../app/storage/saves';
import * as schemas from '../app/storage/schemas';
import type { Entry } from '../core/deck';
import { DATE, HASH } from '../lists/link/fragment';
import type { Playable } from '../lists/options';
import { classWrite, NO_CLASS, type SchoolClass } from './classes';

const ASSIGNMENTS = 'assignment/';

/** What Share makes. Its `entries` stand by place, and a place is never given to another word. */
export interface Assignment extends Playable {
  id: string;
  /** The list that its words were taken from. That may have changed or gone since. */
  list: string;
  name: string;
  date: string;
  classId: string;
  /** It is for this pupil alone. */
  pupil?: string;
  spell: boolean;
  /** The places of the words that a correction took out. */
  dropped: number[];
  revision: number;
  /** Its link was copied, shared or printed. Else it has only been on screen, and counts once a result comes. */
  sent: boolean;
  changedAt: number;
}

const assignment = v.object({
  ...playable,
  id: HASH,
  list: schemas.text,
  date: DATE,
  classId: schemas.text,
  pupil: schemas.maybeText,
  spell: v.boolean(),
  dropped: v.array(schemas.count),
  revision: schemas.count,
  sent: v.boolean(),
  changedAt: schemas.time,
});

function both(ours: Assignment, theirs: Assignment): Assignment {
  const [earlier = ours, later = ours] = [theirs, ours].sort((a, b) => a.changedAt - b.changedAt);
  const { entries, dropped, revision } = earlier.revision > later.revision ? earlier : later;
  return { ...later, entries, dropped, revision, sent: ours.sent || theirs.sent };
}

export const ASSIGNMENT_RECORDS: Record<string, Work<Assignment>> = {
  [ASSIGNMENTS]: {
    ...schemas.kind<Assignment>(assignment, both),
    versions: ({ revision }) => Array.from({ length: Math.min(revision, 1000) + 1 }, (_, each) => String(each)),
  },
};

export async function loadAssignments(saves: Saves): Promise<Assignment[]> {
  return [...(await saves.read(ASSIGNMENTS)).values()] as Assignment[];
}

export function assignmentRecord(one: Assignment): [string, Assignment] {
  return [ASSIGNMENTS + one.id, one];
}

/** Stores an assignment, and its class if that is new. */
export function saveAssignment(app: App, one: Assignment, of: SchoolClass): Promise<boolean> {
  const { saves, date } = app.world;
  return app.edit(async () => {
    const [key] = assignmentRecord(one);
    const held = (await saves.read(key)).get(key) as Assignment | undefined;
    const changed = { ...one, classId: of.id, changedAt: Math.max(date().getTime(), (held?.changedAt ?? 0) + 1) };
    return new Map<string, unknown>([
      [key, held ? both(held, changed) : changed],
      ...(of.id === NO_CLASS ? [] : [await classWrite(app, of)]),
      ...(await revival(saves, [key])),
    ]);
  });
}

/** Takes back an assignment that another has replaced. Its link still works, and a result brings it back. */
export function withdrawAssignment(app: App, one: Assignment): Promise<boolean> {
  return app.edit(async () => {
    const [key] = assignmentRecord(one);
    const held = (await app.world.saves.read(key)).get(key) as Assignment | undefined;
    return new Map(held ? [[key, { ...held, sent: false, changedAt: held.changedAt + 1 }]] : []);
  });
}

export function wordsOf({ entries, dropped }: Pick<Assignment, 'entries' | 'dropped'>): Entry[] {
  const gone = new Set(dropped);
  return entries.filter((_, place) => !gone.has(place));
}

/** Making a formatter is slow, and a register has a date in every column. */
const formats = new Map<string, Intl.DateTimeFormat>();

export function dateName(date: string, locale: string): string {
  const format =
    formats.get(locale) ?? new Intl.DateTimeFormat(locale, { day: 'numeric', month: 'short', timeZone: 'UTC' });
  formats.set(locale, format);
  return format.format(new Date(date));
}
