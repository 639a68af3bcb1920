// Every mode must be loaded first, since each knows its own records.
import * as v from 'valibot';
import { hashOf, hex } from '../../core/hash';
import { migrate } from '../../migrations';
import type { Modes } from '../loader';
import { isPresent, playersIn } from '../players';
import { Problem } from '../problem';
import { type Device, kindsOfWork, versionsIn } from './deletions';
import { type Records, VERSION } from './envelope';
import {
  ACTIVE_SLOT,
  BACKED_UP,
  EPOCH,
  FIRST_PLAYER,
  GONE,
  homeOf,
  INDEX,
  LISTS,
  ownerOf,
  PERSONAL,
  PLAYERS,
  SETTINGS,
} from './keys';
import { checked, kindOf } from './records';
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

/** All that a back-up is made from, with the removed players. It throws rather than give a part. */
export async function backedUp({ saves, modes }: Device): Promise<Records> {
  const work = kindsOfWork(modes).map(([prefix]) => prefix);
  const homes = playersIn(await saves.read(PLAYERS)).map(({ id }) => homeOf(id));
  const personal = homes.flatMap((home) => PERSONAL.flatMap((prefix) => (prefix === INDEX ? [] : home + prefix)));
  const records = await recordsUnder(saves, PLAYERS, ...personal, GONE, ...work);
  if (saves.memoryOnly) throw new Problem('noAnswer');
  return records;
}

/** Tells each state of a list or a result from every other. */
function printsOf(modes: Modes, records: Records): string[] {
  const versionsOf = versionsIn(modes);
  // A list that came in a link can be had from the link again.
  const own = [...records].filter(([, data]) => !Object(data).visiting);
  // A list's edits come from several devices in any order. Of all else, the last version implies the others.
  return own.flatMap(([key, data]) =>
    versionsOf(key, data)
      .slice(key.startsWith(LISTS) ? 0 : -1)
      .map((version) => hex(hashOf(`${key} ${version}`))),
  );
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

/** Leaves out what is of use on one device only, and all that a removed player had. */
function travelling(records: Records): Records {
  const present = new Set(playersIn(records).flatMap((player) => (isPresent(player) ? player.id : [])));
  const travels = (stored: string): boolean => {
    const [owner, key] = ownerOf(stored);
    return owner ? present.has(owner) && key !== ACTIVE_SLOT && !key.startsWith(INDEX) : key !== EPOCH;
  };
  const withoutName = ([key, data]: [string, unknown]): [string, unknown] =>
    key.startsWith(PLAYERS) && !present.has(key.slice(PLAYERS.length))
      ? [key, { ...Object(data), name: '' }]
      : [key, data];
  return new Map([...records].filter(([key]) => travels(key)).map(withoutName));
}

/** `defaults` stand in for settings that were never changed, since another browser would have others. */
export function writeBackup(records: Records, defaults: object): string {
  const present = playersIn(records).filter(isPresent);
  const kept = travelling(records);
  for (const key of present.map(({ id }) => homeOf(id) + SETTINGS))
    kept.set(key, { ...defaults, ...Object(records.get(key)) });
  return JSON.stringify({ format: FORMAT, version: VERSION, records: [...kept] });
}

/** The records of a back-up, brought up to this version. Nothing unless every one of them is known and sound. */
export function parseBackup(text: string, modes: Modes): Records | undefined {
  try {
    const { version, records } = v.parse(file, JSON.parse(text.replace(/^\ufeff/, '')));
    const migrated = migrate(records.map(([key, data]) => [key, { version, data }]));
    const backup = new Map([...migrated].map(([key, data]) => [key, checked(modes, key, data)]));
    const known = new Set(playersIn(backup).map(({ id }) => id));
    const isSound = ([key, data]: [string, unknown]): boolean =>
      data !== undefined && known.has(ownerOf(key)[0] ?? FIRST_PLAYER);
    return [...backup].every(isSound) ? travelling(backup) : undefined;
  } catch {
    return undefined;
  }
}

/** The writes that erase all that a player has. Her profile stays, and so does what belongs to the device. */
export async function erased(saves: Saves, player: string): Promise<Records> {
  const records = await recordsUnder(saves, ...PERSONAL.map((prefix) => homeOf(player) + prefix));
  return new Map([...records.keys()].map((key) => [key, undefined]));
}

/** The same, less the kinds that last. */
export async function reset({ saves, modes }: Device, player: string): Promise<Records> {
  return new Map([...(await erased(saves, player))].filter(([key]) => !kindOf(modes, key, undefined)?.lasting));
}
