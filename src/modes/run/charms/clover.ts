import { stateOf } from '../../../core/round';
import { openKey } from '../../../twists/open';
import type { Charm } from './charm';

/** The first wrong Solve of a word opens a letter, and gives one of its lives back. */
export const clover: Charm = {
  family: 'gambler',
  picture: '☘',
  twist: () => ({
    after: (round, [event]) =>
      event?.type === 'wrong-word' && stateOf(round).wrongWords.length === 1
        ? [{ type: 'give-life' }, ...openKey(round, 0)]
        : [],
  }),
};
