import { ruleOut } from '../../../twists/sweep';
import type { Charm } from './charm';

const AMOUNT = 3;

/** The commonest wrong keys start crossed out. */
export const compass: Charm = {
  family: 'scout',
  picture: '🧭',
  amount: AMOUNT,
  twist: ({ byFrequency }) => ({ begin: (round) => ruleOut(round, byFrequency, AMOUNT) }),
};
