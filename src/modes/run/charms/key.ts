import { openKey } from '../../../twists/open';
import type { Charm } from './charm';

/** The second hit in a row opens another letter. */
export const key: Charm = {
  family: 'scout',
  picture: '🔑',
  twist: () => ({ after: (round, [event]) => (event?.type === 'hit' && event.combo === 2 ? openKey(round, 0) : []) }),
};
