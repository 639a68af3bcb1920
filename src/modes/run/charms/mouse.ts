import type { Charm } from './charm';

const AMOUNT = 2.5;

/** Short words are multiplied. */
export const mouse: Charm = {
  family: 'miser',
  picture: '🐁',
  amount: AMOUNT,
  pay: (_, { letters }) => letters <= 6 && { times: AMOUNT },
};
