import type { App } from './app';
import { gamesOf } from './list-edits';
import { merged } from './storage/backup';
import { seal, unseal } from './storage/envelope';
import { loadList } from './storage/lists';
import { BIN, EDITS, GAMES, LISTS } from './storage/records';
import type { Records, Saves } from './storage/saves';

/** A deleted list, with the games that played it and any unsaved edit. */
export interface Deleted {
  id: string;
  name: string;
  /** When the list was last saved, which keeps its row in its place. */
  at: number;
  deletedAt: number;
  /** Each with its version, so that it is migrated when it comes back. */
  records: [key: string, stored: unknown][];
}

const KEPT_MS = 7 * 86_400_000;

export async function loadBin(saves: Saves): Promise<Deleted[]> {
  return [...(await saves.read(BIN)).values()] as Deleted[];
}

/** Moves a list to the bin, or with `forGood` erases it, which works even where the storage is full. */
export function deleteList(app: App, id: string, forGood = false): Promise<boolean> {
  const { saves, date } = app.world;
  return app.edit(async (state) => {
    const list = await loadList(saves, id);
    const removed: Records = new Map(gamesOf(state, id).map(([slot, game]) => [GAMES + slot, game]));
    removed.set(LISTS + id, list).set(EDITS + id, (await saves.read(EDITS + id)).get(EDITS + id));
    const records = [...removed].flatMap(([key, data]): Deleted['records'] => (data ? [[key, seal(key, data)]] : []));
    const deleted: Deleted = { id, name: list.name, at: list.at, deletedAt: date().getTime(), records };
    const writes: Records = new Map([...removed.keys()].map((key) => [key, undefined]));
    return writes.set(BIN + id, forGood ? undefined : deleted);
  });
}

export function undoDelete(app: App, { id, records }: Deleted): Promise<boolean> {
  const sound = records.flatMap(([key, stored]): [string, unknown][] => {
    const opened = unseal(key, stored);
    return typeof opened === 'object' ? [[key, opened.data]] : [];
  });
  return app.edit(async () => (await merged(app.world.saves, new Map(sound))).set(BIN + id, undefined));
}

export function erase(app: App, deleted: Deleted[]): Promise<boolean> {
  return app.edit(async () => new Map(deleted.map(({ id }) => [BIN + id, undefined])));
}

/** Erases what was deleted more than a week ago. */
export async function emptyOld(app: App): Promise<void> {
  const old = (await loadBin(app.world.saves)).filter(
    ({ deletedAt }) => app.world.date().getTime() - deletedAt > KEPT_MS,
  );
  if (old.length > 0) await erase(app, old);
}
