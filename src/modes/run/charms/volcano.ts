import type { Charm } from './charm';

const AMOUNT = 2;

/** Solve is multiplied, and a wrong one costs two more lives. */
export const volcano: Charm = {
  family: 'gambler',
  picture: '🌋',
  amount: AMOUNT,
  pay: ({ kind }) => kind === 'solve' && { times: AMOUNT },
  twist: () => ({
    after: (_, [event]) => (event?.type === 'wrong-word' ? [{ type: 'take-life' }, { type: 'take-life' }] : []),
  }),
};
