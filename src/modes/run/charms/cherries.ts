import type { Charm } from './charm';

const AMOUNT = 6;

/** A hit that opens several tiles is multiplied. */
export const cherries: Charm = {
  family: 'speller',
  picture: '🍒',
  amount: AMOUNT,
  pay: ({ kind, tiles }) => kind === 'hit' && tiles > 1 && { times: AMOUNT },
};
