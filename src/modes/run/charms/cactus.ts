import type { Charm } from './charm';

const AMOUNT = 2.5;

/** All is multiplied until she tries a vowel. */
export const cactus: Charm = {
  family: 'miser',
  picture: '🌵',
  amount: AMOUNT,
  pay: (guess, { guesses, vowels }) =>
    ![...guesses, guess].some(({ key }) => vowels.includes(key)) && { times: AMOUNT },
};
