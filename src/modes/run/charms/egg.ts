import type { Charm } from './charm';

const AMOUNT = 2.5;

/** All is multiplied until the second miss of a word. */
export const egg: Charm = {
  family: 'miser',
  picture: '🥚',
  amount: AMOUNT,
  pay: (_, { misses }) => misses < 2 && { times: AMOUNT },
};
