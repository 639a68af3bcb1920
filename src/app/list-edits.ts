import { tidy } from '../core/alphabet';
import { byId, type Entry, editionOf, idOf } from '../core/deck';
import { LIST_LIMITS, type Playable, SWITCH_NAMES, switchesOf } from '../lists/options';
import type { App } from './app';
import type { AnyGame } from './contract';
import { modeOf } from './loader';
import { gamesOfList, partOfSave } from './others';
import type { OwnList } from './own-list';
import { type AppState, nextStart } from './state';
import { kindsOfWork, revival } from './storage/deletions';
import type { Records } from './storage/envelope';
import { LISTS, ownerOf } from './storage/keys';
import { recorded } from './storage/list-history';
import { findList, loadList } from './storage/lists';
import { contextOf, type World } from './world';

/** The writes that store a list, and bring every player's games of it up to date. */
async function listWrites(state: AppState, list: OwnList, world: World): Promise<Records> {
  const writes: Records = new Map();
  for (const [key, held] of await gamesOfList(world, state.players, list.id)) {
    const player = state.players.find(({ id }) => id === ownerOf(key)[0]) ?? state.player;
    const mode = modeOf(world.modes, held);
    const dealAnew = async (): Promise<AnyGame> => {
      const hers = { ...state, ...(await partOfSave(world, player)), player };
      const context = { ...contextOf(hers, world), loadList: async () => list };
      return (await mode.deal(nextStart(world.modes, held), held, context)).game;
    };
    writes.set(key, mode.listEdited?.(held, list) ?? (await dealAnew()));
  }
  return writes.set(LISTS + list.id, list);
}

/** Applies to the stored entries only what an edit changed, so that another tab's changes stay too. */
function mergeEntries(base: Entry[], edited: Entry[], stored: Entry[]): Entry[] {
  const [was, mine, theirs] = [byId(base), byId(edited), byId(stored)];
  const untouched = (entry: Entry): boolean => was.has(idOf(entry)) && was.get(idOf(entry))?.clue === entry.clue;
  const entries = [
    ...edited.flatMap((entry) => (untouched(entry) ? (theirs.get(idOf(entry)) ?? []) : entry)),
    ...stored.filter((entry) => !was.has(idOf(entry)) && !mine.has(idOf(entry))),
  ];
  return entries.length > 0 ? entries : edited;
}

/** A link may be out with the words as they were, so those are kept. A list too long to share is kept only for its results. */
async function editionsAfter(
  { entries: before, editions = [] }: OwnList,
  entries: Entry[],
  world: World,
): Promise<Entry[][]> {
  const inUse = await Promise.all(
    kindsOfWork(world.modes).map(async ([prefix, { edition }]) =>
      edition ? [...(await world.saves.read(prefix)).values()].map(edition) : [],
    ),
  );
  const [needed, earlier] = [
    new Set(inUse.flat()),
    new Map([before, ...editions].map((some) => [editionOf(some), some])),
  ];
  earlier.delete(editionOf(entries));
  return [...earlier].flatMap(([name, some]) => (some.length <= LIST_LIMITS.shared || needed.has(name) ? [some] : []));
}

function withHistory(before: OwnList, after: OwnList, { newId, date }: World): OwnList {
  return recorded(before, after, newId(), date().getTime());
}

/** Saves a list. `base` is the list as the editor was opened with it: what was not changed from that is left alone. */
export function saveList(app: App, edited: OwnList, base?: OwnList): Promise<boolean> {
  const change = async (state: AppState): Promise<Records> => {
    if (!base) return listWrites(state, edited, app.world);
    // Another tab may have deleted the list, which saving it takes back.
    const stored = (await findList(app.world.saves, edited.id)) ?? base;
    const latest = <K extends keyof OwnList>(field: K): OwnList[K] =>
      (edited[field] === base[field] ? stored : edited)[field];
    const switches = Object.fromEntries(SWITCH_NAMES.map((name) => [name, latest(name)]));
    const fields = {
      ...switches,
      name: latest('name'),
      language: latest('language'),
      at: edited.at,
      borrowsKeys: undefined,
    };
    const entries = mergeEntries(base.entries, edited.entries, stored.entries);
    const after = { ...stored, ...fields, entries, editions: await editionsAfter(stored, entries, app.world) };
    const writes = await listWrites(state, withHistory(stored, after, app.world), app.world);
    return stored === base ? new Map([...writes, ...(await revival(app.world.saves, writes.keys()))]) : writes;
  };
  return app.edit(change, { type: 'listNotSaved', detail: tidy(edited.name) });
}

/** Changes a list as it is stored at that moment. */
export function changeList(
  app: App,
  id: string,
  fields: Partial<OwnList> | ((list: OwnList) => Partial<OwnList>),
): Promise<boolean> {
  const change = async (state: AppState): Promise<Records> => {
    const list = await loadList(app.world.saves, id);
    return listWrites(
      state,
      withHistory(list, { ...list, ...(typeof fields === 'function' ? fields(list) : fields) }, app.world),
      app.world,
    );
  };
  return app.edit(change);
}

/** Makes a list that came in a link one of the player's own. */
export function keepList(app: App, id: string): Promise<boolean> {
  return changeList(app, id, { visiting: false });
}

/** Saves some entries as a new list that is played as theirs was. */
export function saveNewList(
  app: App,
  name: string,
  entries: Entry[],
  like: Omit<Playable, 'entries'>,
): Promise<boolean> {
  const { newId, date } = app.world;
  const fields = { ...switchesOf(like), language: like.language, entries };
  return saveList(app, { ...fields, id: newId(), name: name.slice(0, LIST_LIMITS.name), at: date().getTime() });
}
