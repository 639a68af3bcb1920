// Every mode must be loaded first, since each knows its own records.
import { LIST_LIMITS } from '../../lists/options';
import type { AnyGame } from '../contract';
import { type Modes, modeOf } from '../loader';
import type { OwnList } from '../own-list';
import { backedUp } from './backup';
import { binned, type Device, laterTrace, type Trace, versionsIn, withGames } from './deletions';
import type { Records } from './envelope';
import { BIN, ENDED, EPOCH, GAMES, GONE, homeOf, LISTS, ownerOf, RESULTS } from './keys';
import { mergeLists } from './list-history';
import { kindOf } from './records';

function under<T>(prefix: string, records: Records): [string, T][] {
  return [...records].filter(([key, data]) => ownerOf(key)[1].startsWith(prefix) && data !== undefined) as [
    string,
    T,
  ][];
}

/** The writes that merge records into what is stored. Their homes must be this device's. Doing it twice is the same as once. */
export async function merged(device: Device, records: Records): Promise<Records> {
  const { modes } = device;
  const here = await backedUp(device);
  const [ours, theirs] = [new Map(here), new Map(records)];
  const all: Records = new Map();

  for (const [key, trace] of [...under<Trace>(GONE, ours), ...under<Trace>(GONE, theirs)])
    all.set(key, laterTrace((all.get(key) as Trace | undefined) ?? trace, trace));
  const versionsOf = versionsIn(modes);
  const isDeleted = (key: string, data: unknown): boolean => {
    const deleted = new Set((all.get(GONE + key) as Trace | undefined)?.versions);
    return deleted.size > 0 && versionsOf(key, data).every((version) => deleted.has(version));
  };

  for (const [key, game] of under<AnyGame>(GAMES, here)) if (isPast(modes, key, game, here, records)) ours.delete(key);
  for (const [key, game] of under<AnyGame>(GAMES, records))
    if (isPast(modes, key, game, records, here)) theirs.delete(key);

  const twins: OwnList[] = [];
  const add = (key: string, data: unknown): void => {
    // A deleted copy adds nothing to one that has outlived the deletion.
    if (all.has(key) && isDeleted(key, data)) return;
    if (!all.has(key) || isDeleted(key, all.get(key))) all.set(key, data);
    else if (key.startsWith(LISTS)) {
      const [list, twin] = mergeLists(all.get(key) as OwnList, data as OwnList);
      all.set(key, list);
      if (twin) twins.push(twin);
    } else all.set(key, kindOf(modes, key, data)?.merge(all.get(key), data));
  };
  for (const [key, data] of [...ours, ...theirs]) if (!key.startsWith(GONE)) add(key, data);
  for (const twin of twins) {
    const names = under<OwnList>(LISTS, all).map(([, { name }]) => name);
    const { name = numbered(twin.name, names) } = (all.get(LISTS + twin.id) ?? {}) as Partial<OwnList>;
    add(LISTS + twin.id, { ...twin, name });
  }

  for (const [key, data] of [...all]) {
    if (!isDeleted(key, data)) continue;
    const gone = key.startsWith(LISTS) ? withGames(data as OwnList, all) : new Map([[key, data]]);
    for (const name of gone.keys()) all.delete(name);
    // She may not have meant the other device's deletion for this one, so the list waits in the bin.
    if (key.startsWith(LISTS) && here.has(key)) all.set(...binned(data as OwnList, gone, device.date()));
  }
  const changed = [...new Set([...here.keys(), ...all.keys()])].filter((key) => here.get(key) !== all.get(key));
  return new Map(changed.map((key) => [key, all.get(key)])).set(EPOCH, device.newId());
}

export function numbered(name: string, taken: string[], nth = 2): string {
  const next = `${name.slice(0, LIST_LIMITS.name - 6)} (${nth})`;
  return taken.includes(next) ? numbered(name, taken, nth + 1) : next;
}

/** The names of the lists that a merge's writes have set beside a conflicting copy, and of those that they have deleted. */
export function surprisesIn(
  writes: Records,
  backup: Records,
  before: Records,
): { copies: string[]; deleted: string[] } {
  const copies = under<OwnList>(LISTS, writes).filter(([key]) => !backup.has(key) && !before.has(key));
  const names = (lists: [string, { name: string }][]): string[] => lists.map(([, { name }]) => name);
  return { copies: names(copies), deleted: names(under(BIN, writes)) };
}

/** Whether the `other` side has played on past a game that `own` still holds. */
function isPast(modes: Modes, key: string, game: AnyGame, own: Records, other: Records): boolean {
  const home = homeOf(ownerOf(key)[0] ?? '');
  const isEnded = (one: AnyGame, by: Records, butNotBy: Records): boolean => {
    const ended = home + ENDED + modeOf(modes, one).series?.(one);
    return by.has(ended) && !butNotBy.has(ended);
  };
  if (isEnded(game, other, own)) return true;
  const next = other.get(key) as AnyGame | undefined;
  // A game that is itself over cannot push this one out, or the slot would be left empty for a second try.
  if (!next || next.id === game.id || isEnded(next, own, other)) return false;
  return other.has(home + RESULTS + game.id) && !own.has(home + RESULTS + next.id);
}
