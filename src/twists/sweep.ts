import { stateOf, wrongKeys } from '../core/round';
import type { Twist } from './twist';

/** Rules out every other wrong key. */
export const sweep: Twist = {
  use: (round) => [
    { type: 'rule-out', keys: wrongKeys(round.alphabet, stateOf(round)).filter((_, index) => index % 2 === 0) },
  ],
};
