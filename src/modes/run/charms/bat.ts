import type { Charm } from './charm';

const AMOUNT = 2.1;

/** With an odd number of lives, all is multiplied. */
export const bat: Charm = {
  family: 'scavenger',
  picture: '🦇',
  amount: AMOUNT,
  pay: (_, { lives }) => lives % 2 === 1 && { times: AMOUNT },
};
