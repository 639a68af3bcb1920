import type { App } from '../app/app';
import type { Card } from '../app/contract';
import { isPassing } from '../app/faults';
import { isPresent } from '../app/players';
import { partsOf } from './parts';

const cardOfLink = ({ state }: App): Card | undefined => state.cards.find(({ link }) => link?.test(location.hash));

/** Opens the link in the address, if there is one. Where it could be for several players, it asks first. */
export async function followLink(app: App): Promise<void> {
  const card = cardOfLink(app);
  if (!card) return;
  const { player, players } = app.state;
  const others = players.some((other) => isPresent(other) && !other.kind && other.id !== player.id);
  if (!(await app.loadModes([card.name]))) return;
  const mayBeAnothers = async (): Promise<boolean | undefined> =>
    !card.deviceLink?.test(location.hash) && (others || partsOf(app.state, card.name).isDone?.(app, location.hash));
  if (!player.kind && !(await mayBeAnothers())) return openLink(app);
  await app.dispatch({ type: 'menu' });
  await app.dispatch({ type: 'link', waits: true });
}

/** Takes the link out of the address, so that a reload returns to the round. */
export async function dropLink(app: App): Promise<void> {
  history.replaceState(null, '', location.pathname + location.search);
  if (app.state.linkWaits) await app.dispatch({ type: 'link', waits: false });
}

export async function openLink(app: App): Promise<void> {
  const [{ hash }, card] = [location, cardOfLink(app)];
  if (!card) return dropLink(app);
  if (!(await app.loadModes([card.name]))) return;
  await dropLink(app);
  // What was wrong with an earlier link says nothing of this one.
  if (isPassing(app.state.fault)) await app.dispatch({ type: 'fault', fault: undefined });
  await partsOf(app.state, card.name).openLink?.(app, hash);
}
