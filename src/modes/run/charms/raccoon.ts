import type { Charm } from './charm';

const AMOUNT = 5;

/** A miss pays, by the worth of its key. */
export const raccoon: Charm = {
  family: 'scavenger',
  picture: '🦝',
  amount: AMOUNT,
  pay: ({ kind, worth }) => kind === 'miss' && { plus: AMOUNT * worth },
};
