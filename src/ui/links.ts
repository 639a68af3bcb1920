import type { App } from '../app/app';
import { isPassing } from '../app/faults';
import { partsOf } from './parts';

/** Opens the link in the address, if there is one, and takes it out so that a reload returns to the round. */
export async function followLink(app: App): Promise<void> {
  const { hash, pathname, search } = location;
  const card = app.state.cards.find(({ link }) => link?.test(hash));
  if (!card || !(await app.loadModes([card.name]))) return;
  history.replaceState(null, '', pathname + search);
  // What was wrong with an earlier link says nothing of this one.
  if (isPassing(app.state.fault)) await app.dispatch({ type: 'fault', fault: undefined });
  await partsOf(app.state, card.name).openLink?.(app, hash);
}
