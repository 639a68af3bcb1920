// Every mode must be loaded first, since each knows its own records.
import * as v from 'valibot';
import { hashOf, hex } from '../../core/hash';
import { migrate } from '../../migrations';
import type { Modes } from '../loader';
import { Problem } from '../problem';
import { type Device, kindsOfWork, versionsIn } from './deletions';
import { type Records, VERSION } from './envelope';
import { ACTIVE_SLOT, BACKED_UP, checked, ENDED, GONE, LIVE, RESULTS, SETTINGS } from './records';
import type { Saves } from './saves';
import { whole } from './schemas';

const FORMAT = 'hangman-backup';

const file = v.object({
  format: v.literal(FORMAT),
  version: whole(1, VERSION),
  records: v.array(v.tuple([v.string(), v.unknown()])),
});

async function recordsUnder(saves: Saves, ...prefixes: string[]): Promise<Records> {
  const records = await Promise.all(prefixes.map((prefix) => saves.read(prefix)));
  return new Map(records.flatMap((some) => [...some]));
}

/** All that a back-up holds. It throws rather than give a part. */
export async function backedUp({ saves, modes }: Device): Promise<Records> {
  const work = kindsOfWork(modes).map(([prefix]) => prefix);
  const records = await recordsUnder(saves, LIVE, RESULTS, ENDED, GONE, ...work);
  if (saves.memoryOnly) throw new Problem('noAnswer');
  return records;
}

/** Tells each state of a list or a result from every other. */
function printsOf(modes: Modes, records: Records): string[] {
  const versionsOf = versionsIn(modes);
  // A list that came in a link can be had from the link again.
  const own = [...records].filter(([, data]) => !Object(data).visiting);
  return own.flatMap(([key, data]) => versionsOf(key, data).map((version) => hex(hashOf(`${key} ${version}`))));
}

async function printsBackedUp(saves: Saves): Promise<Set<string>> {
  return new Set((await saves.read(BACKED_UP)).get(BACKED_UP) as string[] | undefined);
}

/** Remembers that the lists and results among these records are in a back-up. */
export async function noteBackup({ saves, modes }: Device, records: Records): Promise<void> {
  await saves.put(BACKED_UP, [...new Set([...(await printsBackedUp(saves)), ...printsOf(modes, records)])]);
}

/** Whether a list or a result has changed since it was last in a back-up. */
export async function lacksBackup({ saves, modes }: Device): Promise<boolean> {
  const safe = await printsBackedUp(saves);
  const work = await recordsUnder(saves, ...kindsOfWork(modes).map(([prefix]) => prefix));
  return printsOf(modes, work).some((print) => !safe.has(print));
}

/** `defaults` stand in for settings that were never changed, since another browser would have others. */
export function writeBackup(records: Records, defaults: object): string {
  const kept = new Map(records).set(SETTINGS, { ...defaults, ...Object(records.get(SETTINGS)) });
  kept.delete(ACTIVE_SLOT);
  return JSON.stringify({ format: FORMAT, version: VERSION, records: [...kept] });
}

/** The records of a back-up, brought up to this version. Nothing unless every one of them is known and sound. */
export function parseBackup(text: string, modes: Modes): Records | undefined {
  try {
    const { version, records } = v.parse(file, JSON.parse(text.replace(/^\ufeff/, '')));
    const migrated = migrate(records.map(([key, data]) => [key, { version, data }]));
    const backup = new Map([...migrated].map(([key, data]) => [key, checked(modes, key, data)]));
    backup.delete(ACTIVE_SLOT);
    return [...backup.values()].includes(undefined) ? undefined : backup;
  } catch {
    return undefined;
  }
}

/** The writes that erase all but the lists and the records that modes keep beside them. */
export async function erased(saves: Saves): Promise<Records> {
  return new Map([...(await recordsUnder(saves, LIVE, RESULTS, ENDED)).keys()].map((key) => [key, undefined]));
}
