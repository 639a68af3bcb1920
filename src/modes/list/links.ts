import type { App } from '../../app/app';
import { changeList } from '../../app/list-edits';
import { LINK_ID, type OwnList } from '../../app/own-list';
import { revival } from '../../app/storage/deletions';
import { LISTS, LIVE } from '../../app/storage/keys';
import { findList, loadLists } from '../../app/storage/lists';
import type { Messages } from '../../content/messages/en';
import { editionOf } from '../../core/deck';
import { loadAssignments } from '../../homework/assignments';
import { receiveResults } from '../../homework/hand-ins';
import { withLink } from '../../homework/links';
import type { HandIn } from '../../homework/marks';
import { holdsResult, parseResults } from '../../homework/result-link';
import { parseFragment, type Shared } from '../../lists/link/fragment';
import { OUTLINES, type PictureName } from '../../pictures/parts';
import { DAY_MS } from '../shared/days';
import type { ListMessages } from './messages/en';
import { type ListGame, mode, triesKey, tryOf } from './mode';
import { isFinished, type ListTry, respelt } from './rules';
import { TRIES, type Tries } from './tries';

/** A link that is opened this long after its try was finished has been set again. */
const SET_AGAIN_MS = 5 * DAY_MS;

/** Every link of one assignment leads to the same list and try, and so does any other link each time it is opened. */
export const listIdOf = ({ homework }: Shared, checksum: string): string => LINK_ID + (homework?.id ?? checksum);

/** Whether the player has played every word that a link holds. */
export async function isDone({ state, world }: App, address: string): Promise<boolean> {
  // Reading a link takes a while, and a new player need not wait for it twice.
  if (Object.keys(state.games).length === 0) return false;
  const parsed = parseFragment(address);
  if (!parsed.ok) return false;
  const { spell, entries, homework } = parsed.shared;
  const id = listIdOf(parsed.shared, parsed.checksum);
  const [game, list] = [
    state.games[mode.slot({ list: id, spell }, '')] as ListGame | undefined,
    await findList(world.saves, id),
  ];
  if (!game || !list || game.only) return false;
  const now = { ...list, ...(homework && withLink(list, homework, entries)) };
  return isFinished(respelt(tryOf(game), now), now.entries);
}

/** Whether a result was played here, by a pupil and not by a teacher who tried her own link. */
async function isOwn({ state, world: { saves } }: App, { tryId, assignment, edition }: HandIn): Promise<boolean> {
  const all = await Promise.all(state.players.map(({ id }) => saves.readOwn(id, LIVE + TRIES)));
  if (!all.some((records) => [...records.values()].some((one) => (one as Tries).ids.includes(tryId)))) return false;
  if (assignment) return !(await loadAssignments(saves)).some(({ id }) => id === assignment.id);
  return !(await loadLists(saves)).some(({ id, entries }) => !id.startsWith(LINK_ID) && editionOf(entries) === edition);
}

async function openResult(app: App, address: string): Promise<void> {
  const [first, ...others] = parseResults(address);
  const own = typeof first === 'object' && others.length === 0 && (await isOwn(app, first));
  const about = own ? first : await receiveResults(app, address);
  if (about) await app.dispatch({ type: 'dialog', dialog: { mode: 'list', about } });
}

/**
 * Goes straight into the game or the result that a link holds, or says what is wrong with the link. A try that is kept
 * elsewhere comes `from` there.
 */
export async function openLink(
  app: App,
  address: string,
  from?: (list: OwnList) => ListTry | undefined,
): Promise<void> {
  if (holdsResult(address)) return openResult(app, address);
  const parsed = parseFragment(address);
  if (!parsed.ok)
    return app.dispatch({ type: 'fault', fault: { type: parsed.problem === 'newer' ? 'newerLink' : parsed.problem } });
  const { picture, name, homework, ...shared } = parsed.shared;
  const { saves, date } = app.world;
  const id = listIdOf(parsed.shared, parsed.checksum);
  const fields = {
    ...shared,
    name: name || (app.state.messages as Messages & ListMessages).fromLink,
    picture: Object.hasOwn(OUTLINES, picture) ? (picture as PictureName) : undefined,
  };
  const [held, records] = await Promise.all([findList(saves, id), revival(saves, [LISTS + id])]);
  const { at: lastPlayed = Infinity } = (app.state.progress[triesKey(id, shared.spell)] ?? {}) as Partial<Tries>;
  const setAgain = date().getTime() - lastPlayed > SET_AGAIN_MS && (await isDone(app, address));
  const words = homework && withLink(held, homework, shared.entries);
  if (!held) {
    const list = { ...fields, ...words, id, at: date().getTime(), visiting: true };
    await app.dispatch({ type: 'receive', list, records });
  } else if (words) {
    const change = { ...(words.homework.revision === homework.revision && fields), ...words };
    // A list that he has kept and edited stays as it is, unless the link brings something new.
    const isNew =
      JSON.stringify(held.visiting ? { ...held, ...change } : { ...held, homework: words.homework }) !==
      JSON.stringify(held);
    if (isNew && !(await changeList(app, id, change))) return;
  }
  const start = { mode: 'list', list: id, spell: shared.spell, from: from?.({ ...fields, ...words, id, at: 0 }) };
  const toCome = (list: Pick<OwnList, 'homework'>): number =>
    list.homework?.places.filter((id) => id === null).length ?? 0;
  // The next part of an assignment goes on to its words, past the summary of the part before.
  const onward = setAgain ? 'anew' : held && words && toCome(words) < toCome(held) ? 'set' : undefined;
  await app.dispatch({ type: 'open', start: onward ? { ...start, onward } : start });
}
