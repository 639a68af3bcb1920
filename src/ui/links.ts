import type { App } from '../app/app';
import type { Card, MenuButton } from '../app/contract';
import { isPassing } from '../app/faults';
import { isPresent } from '../app/players';
import type { Action } from '../app/state';
import { partsOf } from './parts';

/** What a mode's button on the menu does. */
export function actionOf(mode: string, opens: MenuButton['opens']): Action {
  if (typeof opens === 'object') return { type: 'return', slot: opens.slot };
  return opens === 'game' ? { type: 'open', start: { mode } } : { type: 'dialog', dialog: { mode } };
}

const cardOf = ({ state }: App, address: string): Card | undefined =>
  state.cards.find(({ link }) => link?.test(address));

/** Opens a link, by default the one in the address. Where it could be for several players, it asks first. */
export async function followLink(app: App, address = location.hash): Promise<void> {
  const { player, players, cards } = app.state;
  // The installed game's shortcuts press a button of the menu.
  const shortcut = cards.find(({ name }) => address === `#open=${name}`);
  if (shortcut) await dropLink(app);
  if (shortcut?.menu && !player.kind) await app.dispatch(actionOf(shortcut.name, shortcut.menu.opens));
  const card = cardOf(app, address);
  if (!card || !(await app.loadModes([card.name]))) return;
  const others = players.some((other) => isPresent(other) && !other.kind && other.id !== player.id);
  const mayBeAnothers = async (): Promise<boolean | undefined> =>
    !card.deviceLink?.test(address) && (others || partsOf(app.state, card.name).isDone?.(app, address));
  if (!player.kind && !(await mayBeAnothers())) return openLink(app, address);
  await app.dispatch({ type: 'menu' });
  await app.dispatch({ type: 'link', link: address });
}

/** Takes the link out of the address, so that a reload returns to the round. */
export async function dropLink(app: App): Promise<void> {
  if (location.hash) history.replaceState(null, '', location.pathname + location.search);
  if (app.state.link) await app.dispatch({ type: 'link', link: undefined });
}

/** Its mode must be loaded. */
export async function openLink(app: App, address: string): Promise<void> {
  await dropLink(app);
  // What was wrong with an earlier link says nothing of this one.
  if (isPassing(app.state.fault)) await app.dispatch({ type: 'fault', fault: undefined });
  await partsOf(app.state, cardOf(app, address)?.name).openLink?.(app, address);
}
