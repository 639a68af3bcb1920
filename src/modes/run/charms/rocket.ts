import type { Charm, SoFar } from './charm';

const AMOUNT = 3;
const isSpent = ({ guesses }: SoFar): boolean => guesses.length >= 4;

/** Solve is multiplied within the first four guesses. */
export const rocket: Charm = {
  family: 'gambler',
  picture: '🚀',
  amount: AMOUNT,
  pay: ({ kind }, soFar) => kind === 'solve' && !isSpent(soFar) && { times: AMOUNT },
  isSpent,
};
