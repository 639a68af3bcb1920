import type { Entry } from '../../core/deck';
import type { Rules } from '../../core/rules';
import type { PictureName } from '../../pictures';
import type { Saves } from './saves';
import * as schema from './schema';

export interface OwnList {
  id: string;
  name: string;
  language: string;
  strict: boolean;
  entries: Entry[];
  /** When it was last saved. */
  at: number;
  /** A list that came in a link keeps the sender's rules and picture. */
  rules?: Rules;
  picture?: PictureName;
  /** It came in a link and has not been kept. */
  visiting?: boolean;
}

export const LISTS = 'list/';

export async function loadLists(saves: Saves): Promise<OwnList[]> {
  return [...(await saves.read(LISTS, () => schema.list)).values()].sort((a, b) => b.at - a.at);
}

export async function loadList(saves: Saves, id: string): Promise<OwnList> {
  const list = (await saves.read(LISTS + id, () => schema.list)).get('');
  if (!list) throw new RangeError(`There is no list ${id}`);
  return list;
}

/** With no list, deletes the one of that id. */
export function saveList(saves: Saves, id: string, list?: OwnList): Promise<boolean> {
  return saves.write(new Map([[LISTS + id, list]]));
}
