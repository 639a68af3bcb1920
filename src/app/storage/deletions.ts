// A record that is somebody's work leaves a trace when it is deleted, so that a back-up does not bring it back.
import type { AnyGame, Work } from '../contract';
import type { Modes } from '../loader';
import type { OwnList } from '../own-list';
import type { Records } from './envelope';
import { BIN, GAMES, GONE, LISTS, ownerOf } from './keys';
import { editsOf } from './list-history';
import { list } from './records';
import type { Saves } from './saves';

export interface Device {
  saves: Saves;
  modes: Modes;
  date(): Date;
  newId(): string;
}

export interface Trace {
  /** How often the record has been deleted or brought back on purpose. The trace with more is the later one. */
  times: number;
  /** The versions that were deleted. */
  versions: string[];
}

/** The kinds of work, by the start of their keys. */
export function kindsOfWork({ features }: Modes): [string, Work][] {
  const kinds = Object.values(features).flatMap(({ records = {} }) => Object.entries(records));
  return [
    [LISTS, { ...list, versions: editsOf }],
    ...kinds.filter((entry): entry is [string, Work] => 'versions' in entry[1]),
  ];
}

/** Gives the versions of any record. Those that are no work have none. */
export function versionsIn(modes: Modes): (key: string, data: unknown) => string[] {
  const kinds = kindsOfWork(modes);
  return (key, data) => kinds.find(([prefix]) => key.startsWith(prefix))?.[1].versions(data) ?? [];
}

async function tracesOf(saves: Saves): Promise<Map<string, Trace>> {
  return (await saves.read(GONE)) as Map<string, Trace>;
}

/** The writes that delete records. */
export async function deletion({ saves, modes }: Device, records: Records): Promise<Records> {
  const [traces, versionsOf, writes] = [await tracesOf(saves), versionsIn(modes), new Map()];
  for (const [key, data] of records) {
    const versions = versionsOf(key, data);
    writes.set(key, undefined);
    if (versions.length > 0) writes.set(GONE + key, { times: (traces.get(GONE + key)?.times ?? 0) + 1, versions });
  }
  return writes;
}

/** The writes that must go with records that the player brings in herself, in case she had deleted them. */
export async function revival(saves: Saves, keys: Iterable<string>): Promise<Records> {
  const traces = await tracesOf(saves);
  return new Map(
    [...keys].flatMap((key): [string, Trace][] => {
      const trace = traces.get(GONE + key);
      return trace ? [[GONE + key, { times: trace.times + 1, versions: [] }]] : [];
    }),
  );
}

export function laterTrace(ours: Trace, theirs: Trace): Trace {
  if (ours.times !== theirs.times) return ours.times > theirs.times ? ours : theirs;
  return { ...ours, versions: [...new Set([...ours.versions, ...theirs.versions])].sort() };
}

/** A deleted list, with the games that played it and any unsaved edit. */
export interface Deleted {
  id: string;
  name: string;
  /** When the list was last saved, which keeps its row in its place. */
  at: number;
  deletedAt: number;
  records: [key: string, data: unknown][];
}

/** A list and those of the records that are its games. */
export function withGames(own: OwnList, records: Iterable<[string, unknown]>): Records {
  const games = [...records].filter(
    ([key, game]) => ownerOf(key)[1].startsWith(GAMES) && (game as AnyGame)?.list === own.id,
  );
  return new Map([...games, [LISTS + own.id, own]]);
}

/** The record that keeps a deleted list for Undo. */
export function binned({ id, name, at }: OwnList, records: Records, now: Date): [string, Deleted] {
  return [BIN + id, { id, name, at, deletedAt: now.getTime(), records: [...records] }];
}
