import { type Charm, endsBySpelling } from './charm';

const AMOUNT = 3;

/** Each word that she ends with a key adds to every later hit. */
export const bee: Charm = {
  family: 'speller',
  picture: '🐝',
  amount: AMOUNT,
  pay: ({ kind }, _, grown) => kind === 'hit' && { plus: AMOUNT * (1 + grown) },
  grows: endsBySpelling,
};
