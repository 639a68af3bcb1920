import type { OwnList } from '../own-list';
import { Problem } from '../problem';
import { LISTS } from './keys';
import type { Saves } from './saves';

export async function loadLists(saves: Saves): Promise<OwnList[]> {
  return ([...(await saves.read(LISTS)).values()] as OwnList[]).sort((a, b) => b.at - a.at);
}

export async function findList(saves: Saves, id: string): Promise<OwnList | undefined> {
  return (await saves.read(LISTS + id)).get(LISTS + id) as OwnList | undefined;
}

/** The list that a game is being played with. */
export async function loadList(saves: Saves, id: string): Promise<OwnList> {
  const list = (await saves.recall(LISTS + id)) as OwnList | undefined;
  if (!list) throw new Problem(saves.memoryOnly ? 'noAnswer' : 'listGone');
  return list;
}
