import { tidy } from '../core/alphabet';
import { type Entry, editionOf, idOf } from '../core/deck';
import { LIST_LIMITS, type Playable, SWITCH_NAMES, switchesOf } from '../lists/options';
import type { App } from './app';
import type { AnyGame } from './contract';
import { modeOf } from './loader';
import type { OwnList } from './own-list';
import { type AppState, nextStart } from './state';
import type { Records } from './storage/envelope';
import { findList, loadList } from './storage/lists';
import { LISTS } from './storage/records';
import { changesIn } from './storage/saved';
import { contextOf, type World } from './world';

export function gamesOf({ games }: AppState, id: string): [string, AnyGame][] {
  return Object.entries(games).filter(([, game]) => game.list === id);
}

/** The writes that store a list, and bring the games that play it up to date. */
async function listWrites(state: AppState, list: OwnList, world: World): Promise<Records> {
  const context = { ...contextOf(state, world), loadList: async () => list };
  const after = { ...state, games: { ...state.games } };
  for (const [slot, held] of gamesOf(state, list.id)) {
    const mode = modeOf(state, held);
    after.games[slot] = mode.listEdited?.(held, list) ?? (await mode.deal(nextStart(state, held), held, context)).game;
  }
  return changesIn(state, after).set(LISTS + list.id, list);
}

/** Applies to the stored entries only what an edit changed, so that another tab's changes stay too. */
function mergeEntries(base: Entry[], edited: Entry[], stored: Entry[]): Entry[] {
  const byId = (entries: Entry[]): Map<string, Entry> => new Map(entries.map((entry) => [idOf(entry), entry]));
  const [was, mine, theirs] = [byId(base), byId(edited), byId(stored)];
  const untouched = (entry: Entry): boolean => was.has(idOf(entry)) && was.get(idOf(entry))?.clue === entry.clue;
  const entries = [
    ...edited.flatMap((entry) => (untouched(entry) ? (theirs.get(idOf(entry)) ?? []) : entry)),
    ...stored.filter((entry) => !was.has(idOf(entry)) && !mine.has(idOf(entry))),
  ];
  return entries.length > 0 ? entries : edited;
}

/** A link may be out with the words as they were, so those are kept. The oldest go first once they are too many. */
function editionsAfter({ entries: before, editions = [] }: OwnList, entries: Entry[]): Entry[][] {
  const edition = editionOf(before);
  if (edition === editionOf(entries) || before.length > LIST_LIMITS.earlierEntries) return editions;
  let room: number = LIST_LIMITS.earlierEntries;
  return [before, ...editions.filter((other) => editionOf(other) !== edition)].filter(({ length }) => {
    room -= length;
    return room >= 0;
  });
}

/** Saves a list. `base` is the list as the editor was opened with it: what was not changed from that is left alone. */
export function saveList(app: App, edited: OwnList, base?: OwnList): Promise<boolean> {
  const change = async (state: AppState): Promise<Records> => {
    const stored = base && (await findList(app.world.saves, edited.id));
    if (!base || !stored) return listWrites(state, edited, app.world);
    const latest = <K extends keyof OwnList>(field: K): OwnList[K] =>
      (edited[field] === base[field] ? stored : edited)[field];
    const switches = Object.fromEntries(SWITCH_NAMES.map((name) => [name, latest(name)]));
    const fields = { ...switches, name: latest('name'), language: latest('language'), at: edited.at };
    const entries = mergeEntries(base.entries, edited.entries, stored.entries);
    return listWrites(state, { ...stored, ...fields, entries, editions: editionsAfter(stored, entries) }, app.world);
  };
  return app.edit(change, { type: 'listNotSaved', detail: tidy(edited.name) });
}

/** Changes how a list is kept or shared, and none of its words. */
export function changeList(
  app: App,
  id: string,
  fields: Pick<OwnList, 'visiting' | 'sharing' | 'speaks'>,
): Promise<boolean> {
  const change = async (state: AppState): Promise<Records> =>
    listWrites(state, { ...(await loadList(app.world.saves, id)), ...fields }, app.world);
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
