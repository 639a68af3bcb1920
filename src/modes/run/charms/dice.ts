import { type Charm, halfHidden, type SoFar } from './charm';

const AMOUNT = 2.5;
const isSpent = (soFar: SoFar): boolean => !halfHidden(soFar);

/** Solve is multiplied while half the tiles are hidden. */
export const dice: Charm = {
  family: 'gambler',
  picture: '🎲',
  amount: AMOUNT,
  pay: ({ kind }, soFar) => kind === 'solve' && !isSpent(soFar) && { times: AMOUNT },
  isSpent,
};
