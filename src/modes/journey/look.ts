// What the map, the scene and the page are drawn from.
import type { Kept } from '../../app/contract';
import type { Look } from '../../twists/twist';
import type { LandName } from '../shared/art/lands';
import type { Headwear } from './art/hats';
import { hatsOf, lastPageOf, pageAfter, pageOf, stopAt, stopsOn } from './road';
import { isBegun, type JourneyGame, starsOf } from './rules';
import { frontierOf, mapSlot, STOPS, STOPS_IN_ROAD, starsIn } from './stars';

/** The crow, with or without the stolen hat. */
export type Rival = 'thief' | 'crow';

export interface RoundLook extends Look {
  /** Stands where the sign would. */
  rival: Rival | undefined;
}

/** One page of the map. */
export interface MapLook {
  page: number;
  land: LandName;
  hat: Headwear;
  /** In the order of the road. A page without any is the end of the story. */
  stops: { number: number; stars: number; open: boolean; rival: Rival | undefined }[];
  /** The index among them at which the hero stands, if he is on this page. */
  hero: number | undefined;
  /** The index of the stop that was cleared last, or -1 if that ended the page before. */
  cleared: number | undefined;
}

export function heldIn({ games }: Kept): JourneyGame | undefined {
  return games.journey as JourneyGame | undefined;
}

/** The stop that the map's main button plays. */
export function currentStop(kept: Kept): number {
  const held = heldIn(kept);
  return held && isBegun(held) ? held.stop : Math.min(frontierOf(starsIn(kept)), STOPS - 1);
}

/** The slot of the page that a game leads back to. */
export function mapBehind(game: JourneyGame): string {
  return mapSlot(starsOf(game) > 0 ? pageAfter(game.stop) : pageOf(game.stop));
}

/** The crow wears the stolen hat until the end of the first walk, when it becomes the chicks' nest. */
export function rivalAt(stop: number): Rival | undefined {
  if (stopAt(stop).twist !== 'duel') return undefined;
  return stop < STOPS_IN_ROAD ? 'thief' : 'crow';
}

/** The hat that the figure wears. On the road his own is `stolen`, so he has only those that he has won. */
export function hatOf(kept: Kept, stolen: boolean): Headwear {
  const [won, chosen] = [hatsOf(starsIn(kept)), kept.storedSettings?.hat];
  const hat = chosen === 'own' ? undefined : (won.find((name) => name === chosen) ?? won.at(-1));
  return hat ?? (stolen ? 'none' : 'own');
}

/** With no page `asked` for, the one that the player has got to. */
export function mapOf(kept: Kept, asked: number | undefined): MapLook {
  const [stars, held, current] = [starsIn(kept), heldIn(kept), currentStop(kept)];
  const page = Math.min(asked ?? pageOf(current), lastPageOf(stars));
  const stops = stopsOn(page);
  const indexOf = (stop: number): number | undefined => (stops.includes(stop) ? stops.indexOf(stop) : undefined);
  const cleared = held && starsOf(held) > 0 ? held.stop : undefined;
  return {
    page,
    // The story ends at home.
    land: stopAt(stops[0] ?? 0).land,
    hat: stops.length > 0 ? hatOf(kept, true) : 'crown',
    stops: stops.map((stop) => ({
      number: stop + 1,
      stars: stars[stop] ?? 0,
      open: stop <= frontierOf(stars),
      rival: rivalAt(stop),
    })),
    hero: indexOf(current),
    cleared: cleared === undefined ? undefined : (indexOf(cleared) ?? (pageAfter(cleared) === page ? -1 : undefined)),
  };
}

export function starsText(stars: number): string {
  return '★'.repeat(stars).padEnd(3, '☆');
}
