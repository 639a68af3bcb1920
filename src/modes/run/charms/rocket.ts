import type { Charm } from './charm';

const AMOUNT = 3;

/** Solve is multiplied within the first four guesses. */
export const rocket: Charm = {
  family: 'gambler',
  picture: '🚀',
  amount: AMOUNT,
  pay: ({ kind }, { guesses }) => kind === 'solve' && guesses.length < 4 && { times: AMOUNT },
};
