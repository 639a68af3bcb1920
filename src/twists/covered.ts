import { hiddenKeys, opening, stateOf } from '../core/round';
import type { Twist } from './twist';

const COVERED_AT_START = 0.85;

/** Each letter that is found uncovers more of the word's picture. It is all open before the last one. */
export const covered: Twist = {
  look(round) {
    const [all = 0, hidden = 0] = [opening(round), stateOf(round)].map((state) => hiddenKeys(state).length);
    return { covered: Math.max(0, COVERED_AT_START - (all - hidden) / Math.max(1, all - 1)) };
  },
};
