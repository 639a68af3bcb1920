import { eventsOf } from '../../../core/round';
import type { Charm } from './charm';

/** A hit straight after a miss gives the life back. */
export const mushroom: Charm = {
  family: 'scavenger',
  picture: '🍄',
  twist: () => ({
    after(round, [event]) {
      if (event?.type !== 'hit') return [];
      const guesses = eventsOf(round).filter(({ type }) => ['hit', 'miss', 'wrong-word'].includes(type));
      return guesses.at(-2)?.type === 'miss' ? [{ type: 'give-life' }] : [];
    },
  }),
};
