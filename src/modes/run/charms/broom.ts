import { ruleOut } from '../../../twists/sweep';
import type { Charm } from './charm';

const AMOUNT = 2;

/** Each miss also crosses out some of the commonest wrong keys. */
export const broom: Charm = {
  family: 'scout',
  picture: '🧹',
  amount: AMOUNT,
  twist: ({ byFrequency }) => ({
    after: (round, [event]) => (event?.type === 'miss' ? ruleOut(round, byFrequency, AMOUNT) : []),
  }),
};
