import { parseFragment } from '../lists/link/fragment';
import { listStart } from '../modes';
import { PICTURES, type PictureName } from '../pictures';
import type { App } from './app';

/** Goes straight into the game that a link holds, in a slot of its own, or says what is wrong with the link. */
export async function openLink(app: App, address: string): Promise<void> {
  const parsed = parseFragment(address);
  if (!parsed.ok)
    return app.dispatch({ type: 'fault', fault: { type: parsed.problem === 'newer' ? 'newerLink' : parsed.problem } });
  const { picture, name, ...shared } = parsed.shared;
  // Named after the link's checksum, so that opening it again returns to the same list and round.
  const id = `link-${parsed.checksum}`;
  const list = {
    ...shared,
    id,
    name: name || app.state.messages.fromLink,
    picture: Object.hasOwn(PICTURES, picture) ? (picture as PictureName) : undefined,
    at: app.world.date().getTime(),
    visiting: true,
  };
  await app.dispatch({ type: 'receive', list });
  await app.dispatch({ type: 'open', start: listStart(id) });
}
