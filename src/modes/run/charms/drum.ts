import type { Charm } from './charm';

const AMOUNT = 4;

/** From the third hit in a row, hits are multiplied. */
export const drum: Charm = {
  family: 'speller',
  picture: '🥁',
  amount: AMOUNT,
  pay: ({ kind }, { row }) => kind === 'hit' && row >= 2 && { times: AMOUNT },
};
