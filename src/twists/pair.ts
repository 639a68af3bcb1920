import type { Twist } from './twist';

/** Two words share one keyboard and its lives. */
export const pair: Twist = { words: 2 };
