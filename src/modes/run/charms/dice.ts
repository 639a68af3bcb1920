import { type Charm, halfHidden } from './charm';

const AMOUNT = 2.5;

/** Solve is multiplied while half the tiles are hidden. */
export const dice: Charm = {
  family: 'gambler',
  picture: '🎲',
  amount: AMOUNT,
  pay: ({ kind }, soFar) => kind === 'solve' && halfHidden(soFar) && { times: AMOUNT },
};
