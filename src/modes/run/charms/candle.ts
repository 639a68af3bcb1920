import type { Charm } from './charm';

const AMOUNT = 4;

/** With six lives or fewer, all is multiplied. */
export const candle: Charm = {
  family: 'scavenger',
  picture: '🕯',
  amount: AMOUNT,
  pay: (_, { lives }) => lives <= 6 && { times: AMOUNT },
};
