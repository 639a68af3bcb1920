import { tidy } from '../core/alphabet';
import { type Entry, idOf } from '../core/deck';
import { SWITCH_NAMES } from '../lists/options';
import { modeOf, nextStart } from '../modes';
import type { OwnList } from '../modes/shared/own-list';
import type { App } from './app';
import type { AppState } from './state';
import { findList, loadList } from './storage/lists';
import { LISTS } from './storage/records';
import { changesIn } from './storage/saved';
import type { Records } from './storage/saves';
import { contextOf, type World } from './world';

export function gamesOf({ games }: AppState, id: string): [string, AppState['games'][string]][] {
  return Object.entries(games).filter(([, game]) => modeOf(game).list?.id(game) === id);
}

/** The writes that store a list, and bring the games that play it up to date. */
async function listWrites(state: AppState, list: OwnList, world: World): Promise<Records> {
  const context = { ...contextOf(state, world), loadList: async () => list };
  const after = { ...state, games: { ...state.games }, seen: { ...state.seen } };
  for (const [slot, held] of gamesOf(state, list.id)) {
    const mode = modeOf(held);
    const kept = await mode.list?.edited(held, list);
    const { game, seen } = kept ? { game: kept, seen: {} } : await mode.deal(nextStart(held), held, context);
    after.games[slot] = game;
    Object.assign(after.seen, seen);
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

/** Saves a list. `base` is the list as the editor was opened with it: what was not changed from that is left alone. */
export function saveList(app: App, edited: OwnList, base?: OwnList): Promise<boolean> {
  const change = async (state: AppState): Promise<Records> => {
    const stored = base && (await findList(app.world.saves, edited.id));
    if (!base || !stored) return listWrites(state, edited, app.world);
    const latest = <K extends keyof OwnList>(field: K): OwnList[K] =>
      (edited[field] === base[field] ? stored : edited)[field];
    const switches = Object.fromEntries(SWITCH_NAMES.map((name) => [name, latest(name)]));
    const fields = { ...switches, name: latest('name'), language: latest('language'), at: edited.at };
    return listWrites(
      state,
      { ...stored, ...fields, entries: mergeEntries(base.entries, edited.entries, stored.entries) },
      app.world,
    );
  };
  return app.edit(change, { type: 'listNotSaved', detail: tidy(edited.name) });
}

/** Makes a list that came in a link one of the player's own. */
export function keepList(app: App, id: string): Promise<boolean> {
  const change = async (state: AppState): Promise<Records> =>
    listWrites(state, { ...(await loadList(app.world.saves, id)), visiting: false }, app.world);
  return app.edit(change, { type: 'notSaved' });
}
