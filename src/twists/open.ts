import { hiddenKeys, type Round, stateOf, type TwistMove } from '../core/round';
import type { Twist } from './twist';

/** Opens the first hidden letter, unless it is the last. */
export const open: Twist = {
  use(round) {
    const moves = openKey(round, 0);
    return moves.length > 0 ? moves : 'last-letter';
  },
};

/** Opens the letter of the first hidden tile, or with -1 of the last. The player always has one left to find. */
export function openKey(round: Round, at: 0 | -1): TwistMove[] {
  const state = stateOf(round);
  const key = state.tiles.filter(({ open }) => !open).at(at)?.key;
  return key && hiddenKeys(state).length > 1 ? [{ type: 'open', key }] : [];
}
