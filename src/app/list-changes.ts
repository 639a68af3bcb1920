import type { App } from './app';
import { slotOf } from './games';
import { loadList, type OwnList, saveList } from './storage/lists';

/** Saves a list. Its round goes on unless its word has been taken out. */
export async function storeList(app: App, list: OwnList): Promise<void> {
  await saveList(app.world.saves, list.id, list);
  const slot = slotOf({ mode: 'list', list: list.id });
  const game = app.state.games[slot];
  if (game?.mode !== 'list') return;
  const stays = list.entries.some(({ word }) => word === game.round.word);
  await app.dispatch({ type: 'put', slot, game: stays ? { ...game, visiting: Boolean(list.visiting) } : undefined });
}

/** Makes a list that came in a link one of the player's own. */
export async function keepList(app: App, id: string): Promise<void> {
  await storeList(app, { ...(await loadList(app.world.saves, id)), visiting: false });
}

/** Deletes a list with the round and the lesson that play it. Gives the way to bring all of it back. */
export async function deleteList(app: App, list: OwnList): Promise<() => Promise<void>> {
  const games = Object.entries(app.state.games).filter(([, game]) => 'list' in game && game.list === list.id);
  await saveList(app.world.saves, list.id);
  for (const [slot] of games) await app.dispatch({ type: 'put', slot });
  return async () => {
    await saveList(app.world.saves, list.id, list);
    for (const [slot, game] of games) await app.dispatch({ type: 'put', slot, game });
  };
}
