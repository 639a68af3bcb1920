import * as v from 'valibot';
import type { Card } from '../../app/contract';
import { kind, whole } from '../../app/storage/schemas';
import { english } from './messages/card';
import { bestOf, frontierOf, MAP_ICON, mapSlot, STOPS, STOPS_IN_LAND, starsIn, totalOf } from './stars';

export const card: Card<typeof english> = {
  name: 'journey',
  order: 10,
  needsPacks: true,
  load: async () => (await import('.')).feature,
  english,
  progress: { journey: kind(v.pipe(v.array(whole(0, 3)), v.maxLength(STOPS)), bestOf) },
  // The first land's duel wins a hat, which is worn in every mode.
  dresses: true,
  isWanted: (kept) => frontierOf(starsIn(kept)) >= STOPS_IN_LAND,
  menu: {
    icon: MAP_ICON,
    label: (t) => t.journey,
    opens: { slot: mapSlot() },
    place: 'alone',
    badge(kept, t) {
      const stars = totalOf(starsIn(kept));
      return stars > 0 ? { sign: `★ ${stars}`, said: t.starCount(stars) } : undefined;
    },
  },
};
