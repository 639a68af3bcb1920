import type { Charm } from './charm';

const AMOUNT = 40;

/** Rare keys pay extra. */
export const gem: Charm = {
  family: 'speller',
  picture: '💎',
  amount: AMOUNT,
  pay: ({ kind, worth }) => kind === 'hit' && worth >= 3 && { plus: AMOUNT },
};
