import type { Charm } from './charm';

/** Solve is multiplied by the hits in a row before it. */
export const wave: Charm = {
  family: 'gambler',
  picture: '🌊',
  pay: ({ kind }, { row }) => kind === 'solve' && { times: Math.max(1, row) },
};
