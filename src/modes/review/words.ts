// Her words, a record each, and an index of them by the day on which they are due.
import * as v from 'valibot';
import type { Context, Kept } from '../../app/contract';
import type { Records } from '../../app/storage/envelope';
import { INDEX, OWN } from '../../app/storage/keys';
import { type Kind, kind } from '../../app/storage/schemas';
import { idOf } from '../../core/deck';
import { hashOf, hex } from '../../core/hash';
import { DAYS, dayOf } from '../shared/days';
import { entryOf } from '../shared/from-list';
import { AGENDA, type Agenda, agendaIn, type Batch } from './agenda';
import { after, type Memory, memory, truerOf } from './memory';
import { MET, type Met } from './met';
import { loadSource, type Source } from './sources';

const WORDS = `${OWN}review/`;
const DUE = `${INDEX}review/`;

export const REVIEW_RECORDS: Record<string, Kind> = {
  [WORDS]: kind(memory, truerOf),
  [DUE]: kind(v.literal(true)),
};

/** The line break ends the id, so that reading `bar` does not read `bark` too. */
const wordKey = (source: string, id: string): string => `${WORDS}${source}/${id}\n`;
const dayKey = (source: string, day: number): string => `${DUE}${source}/${day + DAYS}/`;
/** The hash shuffles a day's words, which would else come in the order of the alphabet. */
const dueKey = (source: string, day: number, id: string): string =>
  `${dayKey(source, day)}${hex(hashOf(`${day}${id}`))}${id}`;
const HASH_LENGTH = 8;

export async function memoryOf(source: string, id: string, { read }: Context): Promise<Memory | undefined> {
  return (await read(wordKey(source, id))).get(wordKey(source, id)) as Memory | undefined;
}

/** By source, and then by id. */
export async function allMemories({ read }: Context): Promise<Map<string, Map<string, Memory>>> {
  const sources = new Map<string, Map<string, Memory>>();
  for (const [key, held] of await read(WORDS)) {
    const [, source = '', id = ''] = key.slice(WORDS.length).match(/^([^/]+)\/(.*)\n$/s) ?? [];
    sources.set(source, (sources.get(source) ?? new Map()).set(id, held));
  }
  return sources;
}

/** While the storage is full, words that were reviewed stay in it. This many are read, so that others are among them. */
const READ_AHEAD = 50;

export async function firstOf({ source, day }: Batch, { read }: Context): Promise<string | undefined> {
  const [key] = (await read(dayKey(source, day), READ_AHEAD)).keys();
  return key?.slice(dayKey(source, day).length + HASH_LENGTH);
}

/** The index and the agenda as they change together. */
class Schedule {
  readonly records: Records = new Map();

  constructor(readonly due: Agenda['due'] = {}) {}

  enter(source: string, id: string, day: number, change: 1 | -1): void {
    const days = this.due[source] ?? {};
    this.due[source] = days;
    days[day] = (days[day] ?? 0) + change;
    if (Number(days[day]) <= 0) delete days[day];
    this.records.set(dueKey(source, day, id), change > 0 || undefined);
  }
}

/** Counts all her words again. One that has left its list is not due, and is remembered in case it comes back. */
async function recounted(context: Context, sourceOf: (name: string) => Promise<Source>): Promise<Schedule> {
  const schedule = new Schedule();
  for (const [source, memories] of await allMemories(context)) {
    const { entries } = await sourceOf(source);
    for (const [id, { due }] of memories) if (entries.has(id)) schedule.enter(source, id, due, 1);
  }
  // Only what differs from the stored index is written.
  for (const key of (await context.read(DUE)).keys())
    if (!schedule.records.delete(key)) schedule.records.set(key, undefined);
  return schedule;
}

/** Works the notes of finished rounds into her words. */
export async function tidy(context: Context): Promise<{ progress: Kept['progress']; records: Records }> {
  const sources = new Map<string, Source>();
  const sourceOf = async (name: string): Promise<Source> =>
    sources.get(name) ?? (sources.set(name, await loadSource(name, context)).get(name) as Source);
  const held = agendaIn(context);
  const schedule =
    held?.epoch === context.epoch ? new Schedule(structuredClone(held.due)) : await recounted(context, sourceOf);
  const { records } = schedule;
  const isNote = ([key]: [string, unknown]): boolean => key.startsWith(MET);
  const notes = Object.entries(context.progress)
    .filter(isNote)
    .map(([, note]) => note as Met);

  for (const { source, words, joins, ...meeting } of notes.sort((a, b) => a.at - b.at)) {
    const { list, entries } = await sourceOf(source);
    const day = dayOf(meeting.at ? new Date(meeting.at) : context.date());
    for (const named of words) {
      const entry = list ? entryOf(named, list) : entries.get(named.word);
      if (!entry) continue;
      const id = idOf(entry);
      const before = (records.get(wordKey(source, id)) as Memory | undefined) ?? (await memoryOf(source, id, context));
      // A note that is older than the word's latest round comes from a back-up, and has been counted.
      if (before ? meeting.at === 0 || day < before.day : !joins) continue;
      const now = after(before, { ...meeting, day });
      if (before) schedule.enter(source, id, before.due, -1);
      schedule.enter(source, id, now.due, 1);
      records.set(wordKey(source, id), now);
    }
  }
  const others = Object.entries(context.progress).filter((entry) => !isNote(entry));
  return {
    progress: { ...Object.fromEntries(others), [AGENDA]: { epoch: context.epoch, due: schedule.due } },
    records,
  };
}
