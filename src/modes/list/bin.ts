import type { App } from '../../app/app';
import { gamesOfList } from '../../app/others';
import { binned, type Deleted, deletion, revival, withGames } from '../../app/storage/deletions';
import type { Records } from '../../app/storage/envelope';
import { BIN, LISTS } from '../../app/storage/keys';
import { loadList } from '../../app/storage/lists';
import { merged } from '../../app/storage/merge';
import { checked } from '../../app/storage/records';
import type { Saves } from '../../app/storage/saves';
import { listOfEdit } from './editor/unsaved-edits';
import { EDITS } from './records';

const KEPT_MS = 7 * 86_400_000;

export async function loadBin(saves: Saves): Promise<Deleted[]> {
  return [...(await saves.read(BIN)).values()] as Deleted[];
}

/** Moves a list to the bin, or with `forGood` erases it, which works even where the storage is full. */
export function deleteList(app: App, id: string, forGood = false): Promise<boolean> {
  const { saves, date } = app.world;
  return app.edit(async ({ players }) => {
    const list = await loadList(saves, id);
    const edits = [...(await saves.read(EDITS + id))].filter(([key]) => listOfEdit(key) === id);
    const removed: Records = new Map([...withGames(list, await gamesOfList(app.world, players, id)), ...edits]);
    const [key, deleted] = binned(list, removed, date());
    return (await deletion(app.world, removed)).set(key, forGood ? undefined : deleted);
  });
}

export async function undoDelete(app: App, { id, records }: Deleted): Promise<boolean> {
  const { world } = app;
  // Its games may be of any mode.
  if (!(await app.loadModes())) return false;
  const sound = records.filter(([key, data]) => checked(world.modes, key, data) !== undefined);
  return app.edit(async () => {
    const revived = await revival(world.saves, [LISTS + id]);
    return (await merged(world, new Map([...sound, ...revived]))).set(BIN + id, undefined);
  });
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
