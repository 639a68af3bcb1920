import type { App } from '../../app/app';
import { gamesOf } from '../../app/list-edits';
import { merged } from '../../app/storage/backup';
import type { Records } from '../../app/storage/envelope';
import { loadList } from '../../app/storage/lists';
import { checked, GAMES, LISTS } from '../../app/storage/records';
import type { Saves } from '../../app/storage/saves';
import { BIN, EDITS } from './records';

/** A deleted list, with the games that played it and any unsaved edit. */
export interface Deleted {
  id: string;
  name: string;
  /** When the list was last saved, which keeps its row in its place. */
  at: number;
  deletedAt: number;
  records: [key: string, data: unknown][];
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
    const records = [...removed].filter(([, data]) => data);
    const deleted: Deleted = { id, name: list.name, at: list.at, deletedAt: date().getTime(), records };
    const writes: Records = new Map([...removed.keys()].map((key) => [key, undefined]));
    return writes.set(BIN + id, forGood ? undefined : deleted);
  });
}

export async function undoDelete(app: App, { id, records }: Deleted): Promise<boolean> {
  const { world } = app;
  // Its games may be of any mode.
  if (!(await app.loadModes())) return false;
  const sound = records.filter(([key, data]) => checked(world.modes, key, data) !== undefined);
  return app.edit(async () => (await merged(world, new Map(sound))).set(BIN + id, undefined));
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
