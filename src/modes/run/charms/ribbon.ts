import { type Charm, endsBySpelling } from './charm';

const AMOUNT = 60;

/** Ending the word with a key pays extra. */
export const ribbon: Charm = {
  family: 'speller',
  picture: '🎀',
  amount: AMOUNT,
  pay: (guess, soFar) => endsBySpelling(guess, soFar) && { plus: AMOUNT },
};
