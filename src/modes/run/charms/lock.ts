import type { Charm } from './charm';

const AMOUNT = 2;

/** The two commonest keys are barred, and all is multiplied. */
export const lock: Charm = {
  family: 'miser',
  picture: '🔒',
  amount: AMOUNT,
  pay: () => ({ times: AMOUNT }),
  twist: ({ byFrequency }) => ({ bars: () => byFrequency.slice(0, 2) }),
};
