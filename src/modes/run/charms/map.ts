import type { Charm } from './charm';

const AMOUNT = 0.25;

/** Each key that is crossed out, by a miss or a charm, raises its multiplier. */
export const map: Charm = {
  family: 'scout',
  picture: '🗺',
  amount: AMOUNT,
  pay: (_, { guesses, ruledOut }) => ({
    times: 1 + AMOUNT * (ruledOut + guesses.filter(({ kind }) => kind === 'miss').length),
  }),
};
