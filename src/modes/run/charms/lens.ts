import type { Charm } from './charm';

const AMOUNT = 2.5;

/** Once a letter has been opened for her, all is multiplied. */
export const lens: Charm = {
  family: 'scout',
  picture: '🔍',
  amount: AMOUNT,
  pay: (_, { given }) => given > 0 && { times: AMOUNT },
};
