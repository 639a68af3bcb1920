import type { JSX } from 'preact';
import type { App } from '../../app/app';
import type { Kept } from '../../app/contract';
import { loadedModes } from '../../app/loader';
import { partOfSave } from '../../app/others';
import type { Player } from '../../app/players';
import { LIVE } from '../../app/storage/keys';
import { PICTURES } from '../../pictures';
import { alone } from '../../pictures/alone';
import { inOutfit, type Outfit } from '../../pictures/outfits';
import type { PictureName } from '../../pictures/parts';
import { useUi } from '../context';
import { atRest, Shapes } from '../kit/Shapes';

export type Look = Kept & { settings: { picture: PictureName } };

/** What each player's figure is drawn from, by her id. A mode that dresses one of them is loaded. */
export async function loadLooks(app: App, players: Player[]): Promise<Record<string, Look>> {
  const { cards, features } = app.state;
  const dressers = cards.filter(({ dresses }) => dresses);
  const groups = dressers.flatMap(({ progress = {} }) => Object.keys(progress).map((group) => `${LIVE}${group}/`));
  const looks = await Promise.all(
    players.map(async (one) => [one.id, await partOfSave(app.world, one, groups)] as const),
  );
  const wanted = dressers.filter(({ name, isWanted }) => !features[name] && looks.some(([, look]) => isWanted?.(look)));
  if (wanted.length > 0) void app.loadModes(wanted.map(({ name }) => name));
  return Object.fromEntries(looks);
}

/** A player's own figure, in its hat. */
export function Figure({ look, outfit }: { look: Look; outfit: Outfit }): JSX.Element {
  const dressed = loadedModes(useUi().state).reduce(
    (sofar, { mode }) => mode.dress?.(sofar, look, false, undefined) ?? sofar,
    inOutfit(PICTURES[look.settings.picture], outfit),
  );
  const { feet, height } = dressed.body;
  const side = height * 1.16;
  const viewBox = `${feet[0] - side / 2} ${feet[1] - height * 1.1} ${side} ${side}`;
  return <Shapes kind="figure" viewBox={viewBox} shapes={atRest(alone(dressed))} />;
}
