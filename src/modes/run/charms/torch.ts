import { openKey } from '../../../twists/open';
import type { Charm } from './charm';

/** The last letter starts open. */
export const torch: Charm = {
  family: 'scout',
  picture: '🔦',
  twist: () => ({ begin: (round) => openKey(round, -1) }),
};
