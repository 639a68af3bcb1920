import type { App } from '../../app/app';
import { LINK_ID } from '../../app/own-list';
import { revival } from '../../app/storage/deletions';
import { LISTS } from '../../app/storage/keys';
import type { Messages } from '../../content/messages/en';
import { receiveResults } from '../../homework/hand-ins';
import { holdsResult } from '../../homework/result-link';
import { parseFragment } from '../../lists/link/fragment';
import { PICTURES, type PictureName } from '../../pictures';
import type { ListMessages } from './messages/en';

/** Goes straight into the game or the result that a link holds, or says what is wrong with the link. */
export async function openLink(app: App, address: string): Promise<void> {
  if (holdsResult(address)) {
    const receipt = await receiveResults(app, address);
    return receipt && app.dispatch({ type: 'dialog', dialog: { mode: 'list', about: receipt } });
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
    name: name || (app.state.messages as Messages & ListMessages).fromLink,
    picture: Object.hasOwn(PICTURES, picture) ? (picture as PictureName) : undefined,
    at: app.world.date().getTime(),
    visiting: true,
  };
  await app.dispatch({ type: 'receive', list, records: await revival(app.world.saves, [LISTS + id]) });
  await app.dispatch({ type: 'open', start: { mode: 'list', list: id, spell: shared.spell } });
}
