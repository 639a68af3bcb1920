import type { Twist } from './twist';

/** The word runs against the direction of its script until the round is over. */
export const backwards: Twist = { look: () => ({ backwards: true }) };
