import type { Charm } from './charm';

const AMOUNT = 12;

/** The guess that wins the word pays extra for each miss. */
export const bone: Charm = {
  family: 'scavenger',
  picture: '🦴',
  amount: AMOUNT,
  pay: ({ tiles }, { hidden, misses }) => tiles === hidden && { plus: AMOUNT * misses },
};
