import type { Charm } from './charm';

const AMOUNT = 4;

/** The guess that wins the word pays extra for each life left. */
export const purse: Charm = {
  family: 'miser',
  picture: '👛',
  amount: AMOUNT,
  pay: ({ tiles }, { hidden, lives }) => tiles === hidden && { plus: AMOUNT * lives },
};
