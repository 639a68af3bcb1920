import type { Charm, SoFar } from './charm';

const AMOUNT = 2.5;
const isSpent = ({ misses }: SoFar): boolean => misses >= 2;

/** All is multiplied until the second miss of a word. */
export const egg: Charm = {
  family: 'miser',
  picture: '🥚',
  amount: AMOUNT,
  pay: (_, soFar) => !isSpent(soFar) && { times: AMOUNT },
  isSpent,
};
