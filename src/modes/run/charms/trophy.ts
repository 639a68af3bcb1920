import { type Charm, halfHidden } from './charm';

const AMOUNT = 15;

/** Each Solve with half the tiles hidden adds to every later one. */
export const trophy: Charm = {
  family: 'gambler',
  picture: '🏆',
  amount: AMOUNT,
  pay: ({ kind }, _, grown) => kind === 'solve' && { plus: AMOUNT * (1 + grown) },
  grows: ({ kind }, soFar) => kind === 'solve' && halfHidden(soFar),
};
