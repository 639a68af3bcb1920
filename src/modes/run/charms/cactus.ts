import type { Charm, SoFar } from './charm';

const AMOUNT = 2.5;
const isSpent = ({ guesses, vowels }: SoFar): boolean => guesses.some(({ key }) => vowels.includes(key));

/** All is multiplied until she tries a vowel. */
export const cactus: Charm = {
  family: 'miser',
  picture: '🌵',
  amount: AMOUNT,
  pay: ({ key }, soFar) => !isSpent(soFar) && !soFar.vowels.includes(key) && { times: AMOUNT },
  isSpent,
};
