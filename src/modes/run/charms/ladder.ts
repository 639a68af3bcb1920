import { type Charm, lastHit } from './charm';

const AMOUNT = 5;

/** A hit that comes later in the alphabet than the last one is multiplied. */
export const ladder: Charm = {
  family: 'speller',
  picture: '🪜',
  amount: AMOUNT,
  pay: ({ kind, place }, soFar) => kind === 'hit' && place > (lastHit(soFar)?.place ?? Infinity) && { times: AMOUNT },
};
