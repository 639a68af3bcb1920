import type { Charm } from './charm';

const AMOUNT = 2.5;

/** After a wrong Solve, the right one is multiplied. */
export const boomerang: Charm = {
  family: 'gambler',
  picture: '🪃',
  amount: AMOUNT,
  pay: ({ kind }, { guesses }) =>
    kind === 'solve' && guesses.some((guess) => guess.kind === 'wrong-solve') && { times: AMOUNT },
};
