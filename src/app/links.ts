import { parseFragment } from '../lists/link/fragment';
import { RESULT_START } from '../lists/link/packing';
import { listStart } from '../modes';
import { LINK_ID } from '../modes/shared/own-list';
import { PICTURES, type PictureName } from '../pictures';
import type { App } from './app';

export function isResult(text: string): boolean {
  return RESULT_START.test(text);
}

/** Goes straight into the game or the result that a link holds, or says what is wrong with the link. */
export async function openLink(app: App, address: string): Promise<void> {
  if (isResult(address)) {
    const receipt = await (await import('./hand-ins')).receiveResults(app, address);
    return receipt && app.dispatch({ type: 'receipt', receipt });
  }
  const parsed = parseFragment(address);
  if (!parsed.ok)
    return app.dispatch({ type: 'fault', fault: { type: parsed.problem === 'newer' ? 'newerLink' : parsed.problem } });
  const { picture, name, ...shared } = parsed.shared;
  // Named after the link's checksum, so that opening it again returns to the same list and round.
  const id = LINK_ID + parsed.checksum;
  const list = {
    ...shared,
    id,
    name: name || app.state.messages.fromLink,
    picture: Object.hasOwn(PICTURES, picture) ? (picture as PictureName) : undefined,
    at: app.world.date().getTime(),
    visiting: true,
  };
  await app.dispatch({ type: 'receive', list });
  await app.dispatch({ type: 'open', start: listStart(id, shared.spell) });
}
