import { hiddenKeys, stateOf } from '../core/round';
import type { Twist } from './twist';

/** Opens the first hidden letter, unless it is the last. */
export const open: Twist = {
  use(round) {
    const [key, another] = hiddenKeys(stateOf(round));
    return key && another ? [{ type: 'open', key }] : 'last-letter';
  },
};
