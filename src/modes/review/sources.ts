// Review holds only the ids of words. What they are and mean is looked up in their pack or list when it is needed.
import type { Context } from '../../app/contract';
import type { OwnList } from '../../app/own-list';
import { Problem } from '../../app/problem';
import { isLanguage } from '../../content/languages';
import { loadPack } from '../../content/packs';
import { byId, type Entry } from '../../core/deck';
import { LIST_SOURCE } from './met';

export interface Source {
  /** Absent for a language's own words. */
  list?: OwnList;
  entries: Map<string, Entry>;
}

const indexed = new WeakMap<Entry[], Map<string, Entry>>();

function entriesOf(entries: Entry[]): Map<string, Entry> {
  const index = indexed.get(entries) ?? byId(entries);
  indexed.set(entries, index);
  return index;
}

/** A list that has been deleted has no entries, and neither has a friend's secret word. */
export async function loadSource(name: string, { loadList }: Context): Promise<Source> {
  if (!name.startsWith(LIST_SOURCE)) return { entries: entriesOf(isLanguage(name) ? await loadPack(name) : []) };
  const list = await loadList(decodeURIComponent(name.slice(LIST_SOURCE.length))).catch((error) => {
    if (!(error instanceof Problem && error.type === 'listGone')) throw error;
  });
  return list && !(list.visiting && !list.homework && list.entries.length === 1)
    ? { list, entries: entriesOf(list.entries) }
    : { entries: new Map() };
}
