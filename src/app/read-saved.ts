import { type Content, contentAtHand, contentFor } from './content';
import { faultOf } from './faults';
import { type Modes, mainStart } from './loader';
import { defaults, settingsOf } from './settings';
import { type Fault, isNew, modeIn } from './state';
import { type Saved, savedOf } from './storage/saved';
import type { World } from './world';

/**
 * Reads the save, and fetches the modes, words and messages that it calls for with `slot` on screen. What cannot be
 * fetched is a fault at the start. Later, when some content is already `held`, it is tried again in silence.
 */
export async function readSaved(
  { saves, modes: loader, languages }: World,
  slot?: string,
  held?: Content,
): Promise<Saved & Content & Modes & { fault?: Fault }> {
  const { features: before, cards } = loader;
  let saved = savedOf(await saves.load());
  const activeSlot = slot ?? saved.activeSlot;
  const settings = settingsOf(saved.storedSettings, defaults(languages));
  const wanted = cards.filter(({ isWanted }) => isWanted?.({ ...saved, settings })).map(({ name }) => name);
  const names = new Set([modeIn(saved, activeSlot), mainStart(loader, settings)?.mode, ...wanted]);
  const outcomes = await Promise.allSettled([
    contentFor(settings, isNew(saved), loader),
    ...[...names].map((name) => name && loader.load([name])),
  ]);
  const modes = { cards, features: loader.features };
  // Only a mode can tell whether its own games are sound.
  if (modes.features !== before) saved = savedOf(await saves.checkAgain());
  const content = await (outcomes[0].status === 'fulfilled'
    ? contentFor(settings, isNew(saved), modes)
    : contentAtHand(settings, modes, held));
  const failure = held ? undefined : outcomes.find((outcome) => outcome.status === 'rejected');
  return { ...saved, activeSlot, ...content, ...modes, ...(failure && { fault: faultOf(failure.reason) }) };
}
