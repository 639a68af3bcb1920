import type { Charm } from './charm';

const AMOUNT = 2;

/** Whatever comes straight after a miss is multiplied. */
export const frog: Charm = {
  family: 'scavenger',
  picture: '🐸',
  amount: AMOUNT,
  pay: ({ tiles }, { row, guesses }) => tiles > 0 && row === 0 && guesses.length > 0 && { times: AMOUNT },
};
