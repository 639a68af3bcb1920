// Every mode must be loaded first, since each knows its own records.
import * as v from 'valibot';
import { migrate } from '../../migrations';
import type { Modes } from '../loader';
import { type Records, VERSION } from './envelope';
import { ACTIVE_SLOT, checked, kindOf, LISTS, LIVE, RESULTS, SETTINGS } from './records';
import type { Saves } from './saves';
import { whole } from './schemas';

const FORMAT = 'hangman-backup';

const file = v.object({
  format: v.literal(FORMAT),
  version: whole(1, VERSION),
  records: v.array(v.tuple([v.string(), v.unknown()])),
});

interface Device {
  saves: Saves;
  modes: Modes;
}

async function recordsUnder(saves: Saves, ...prefixes: string[]): Promise<Records> {
  const records = await Promise.all(prefixes.map((prefix) => saves.read(prefix)));
  return new Map(records.flatMap((some) => [...some]));
}

function backedUp({ saves, modes }: Device): Promise<Records> {
  const kinds = Object.values(modes.features).flatMap(({ records = {} }) => Object.entries(records));
  return recordsUnder(saves, LIVE, RESULTS, LISTS, ...kinds.flatMap(([prefix, kind]) => (kind.backedUp ? prefix : [])));
}

/** `defaults` stand in for settings that were never changed, since another browser would have others. */
export async function makeBackup(device: Device, defaults: object): Promise<string> {
  const records = await backedUp(device);
  records.set(SETTINGS, { ...defaults, ...Object(records.get(SETTINGS)) }).delete(ACTIVE_SLOT);
  return JSON.stringify({ format: FORMAT, version: VERSION, records: [...records] });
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

/** The writes that merge records into what is stored. Doing it twice is the same as once. */
export async function merged(device: Device, records: Records): Promise<Records> {
  const here = await backedUp(device);
  const finished = (round: string): boolean => here.has(RESULTS + round);
  const merge = (key: string, theirs: unknown): unknown =>
    here.has(key) ? kindOf(device.modes, key, theirs)?.merge(here.get(key), theirs, finished) : theirs;
  return new Map([...records].map(([key, theirs]) => [key, merge(key, theirs)]));
}

/** The writes that erase all but the lists and the records that modes keep beside them. */
export async function erased(saves: Saves): Promise<Records> {
  return new Map([...(await recordsUnder(saves, LIVE, RESULTS)).keys()].map((key) => [key, undefined]));
}
