import { type Round, stateOf } from '../core/round';
import type { Twist } from './twist';

/** The clue costs a life. */
export const dearClue: Twist = {
  after: (_, [event]) => (event?.type === 'clue' ? [{ type: 'take-life' }] : []),
};

/** The last life is never for sale: the word would be lost before its clue was read. */
export function affordsClue(round: Round): boolean {
  return stateOf(round).lives > 1;
}
