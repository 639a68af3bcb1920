import { type Charm, lastHit } from './charm';

const AMOUNT = 20;

/** A hit beside the last one pays extra. */
export const chain: Charm = {
  family: 'speller',
  picture: '⛓',
  amount: AMOUNT,
  pay({ kind, positions }, soFar) {
    const beside = lastHit(soFar)?.positions.some((last) => positions.some((at) => Math.abs(at - last) === 1));
    return kind === 'hit' && Boolean(beside) && { plus: AMOUNT };
  },
};
