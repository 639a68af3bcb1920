import * as v from 'valibot';
import type { Card } from '../../app/contract';
import { count, kind, maybeText } from '../../app/storage/schemas';
import { feature } from '.';

export const card: Card = {
  name: 'play',
  order: 90,
  // It comes with the page, so that a first round waits for nothing.
  load: async () => feature,
  main: {},
  progress: {
    mastery: kind(v.object({ flawless: count, offeredAfter: maybeText }), (ours, theirs) =>
      theirs.offeredAfter && !ours.offeredAfter ? theirs : ours,
    ),
  },
};
