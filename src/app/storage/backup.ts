import * as v from 'valibot';
import { unseal } from './envelope';
import { VERSION } from './migrations';
import { ACTIVE_SLOT, HAND_INS, kindOf, LISTS, LIVE, RESULTS, SETTINGS } from './records';
import type { Records, Saves } from './saves';

const FORMAT = 'hangman-backup';

const file = v.object({
  format: v.literal(FORMAT),
  version: v.pipe(v.number(), v.maxValue(VERSION)),
  records: v.array(v.tuple([v.string(), v.unknown()])),
});

async function recordsUnder(saves: Saves, ...prefixes: string[]): Promise<Records> {
  const records = await Promise.all(prefixes.map((prefix) => saves.read(prefix)));
  return new Map(records.flatMap((some) => [...some]));
}

/** `defaults` stand in for settings that were never changed, since another browser would have others. */
export async function makeBackup(saves: Saves, defaults: object): Promise<string> {
  const records = await recordsUnder(saves, LIVE, RESULTS, LISTS, HAND_INS);
  records.set(SETTINGS, { ...defaults, ...Object(records.get(SETTINGS)) }).delete(ACTIVE_SLOT);
  return JSON.stringify({ format: FORMAT, version: VERSION, records: [...records] });
}

/** The records of a back-up, brought up to this version. Nothing unless every one of them is known and sound. */
export function parseBackup(text: string): Records | undefined {
  try {
    const { version, records } = v.parse(file, JSON.parse(text.replace(/^\ufeff/, '')));
    const backup: Records = new Map();
    for (const [key, data] of records) {
      const opened = unseal(key, { version, data });
      if (typeof opened !== 'object') return undefined;
      if (key !== ACTIVE_SLOT) backup.set(key, opened.data);
    }
    return backup;
  } catch {
    return undefined;
  }
}

/** The writes that merge records into what is stored. Doing it twice is the same as once. */
export async function merged(saves: Saves, records: Records): Promise<Records> {
  const here = await recordsUnder(saves, LIVE, RESULTS, LISTS, HAND_INS);
  const finished = (round: string): boolean => here.has(RESULTS + round);
  const merge = (key: string, theirs: unknown): unknown =>
    here.has(key) ? kindOf(key, theirs)?.merge(here.get(key), theirs, finished) : theirs;
  return new Map([...records].map(([key, theirs]) => [key, merge(key, theirs)]));
}

/** The writes that erase all but the lists and what pupils handed in. */
export async function erased(saves: Saves): Promise<Records> {
  return new Map([...(await recordsUnder(saves, LIVE, RESULTS)).keys()].map((key) => [key, undefined]));
}
