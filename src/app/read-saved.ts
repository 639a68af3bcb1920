import { type Content, contentAtHand, contentFor } from './content';
import { faultOf } from './faults';
import { type Modes, mainStart } from './loader';
import { playerAmong, playersIn, UNNAMED } from './players';
import { defaults, settingsOf } from './settings';
import { type Company, type Fault, isNew, modeIn } from './state';
import type { Records } from './storage/envelope';
import { EPOCH, FIRST_PLAYER, ownedBy } from './storage/keys';
import { type Saved, savedOf } from './storage/saved';
import type { Saves } from './storage/saves';
import type { World } from './world';

/** Who a tab is for, and what it shows. What is left out is as the last tab left it. */
export interface Seat {
  player?: string;
  slot?: string;
}

async function readPlayer(saves: Saves, asked: string | undefined): Promise<[Company, Records]> {
  let records = await saves.load(asked);
  const players = playersIn(records);
  // While the storage does not answer she cannot be found, and what she plays must still be hers once it does.
  const unread = saves.memoryOnly && asked && !players.some(({ id }) => id === asked);
  const player = unread ? { ...UNNAMED, id: asked } : playerAmong(players, asked);
  if (player.id !== (asked ?? FIRST_PLAYER)) records = await saves.load(player.id);
  return [{ player, players, epoch: String(records.get(EPOCH) ?? '') }, records];
}

/**
 * Reads a player's save, and fetches the modes, words and messages that it calls for. What cannot be fetched is a fault
 * at the start. Later, when some content is already `held`, it is tried again in silence.
 */
export async function readSaved(
  { saves, modes: loader, languages, edition }: World,
  seat: Seat,
  held?: Content,
): Promise<Saved & Content & Modes & Company & { fault?: Fault }> {
  const { features: before, cards } = loader;
  const [company, records] = await readPlayer(saves, seat.player);
  const { player } = company;
  let saved = savedOf(ownedBy(player.id, records));
  const activeSlot = seat.player && seat.player !== player.id ? 'menu' : (seat.slot ?? saved.activeSlot);
  const settings = settingsOf(saved.storedSettings, defaults(languages, edition));
  const wanted = cards.filter(({ isWanted }) => isWanted?.({ ...saved, settings })).map(({ name }) => name);
  const names = new Set([modeIn(saved, activeSlot), mainStart(loader, player)?.mode, ...wanted]);
  const outcomes = await Promise.allSettled([
    contentFor(settings, isNew(saved), loader),
    ...[...names].map((name) => name && loader.load([name])),
  ]);
  const modes = { cards, features: loader.features };
  // Only a mode can tell whether its own games are sound.
  if (modes.features !== before) saved = savedOf(ownedBy(player.id, await saves.checkAgain()));
  const content = await (outcomes[0].status === 'fulfilled'
    ? contentFor(settings, isNew(saved), modes)
    : contentAtHand(settings, modes, held));
  const failure = held ? undefined : outcomes.find((outcome) => outcome.status === 'rejected');
  return { ...saved, ...company, activeSlot, ...content, ...modes, ...(failure && { fault: faultOf(failure.reason) }) };
}
