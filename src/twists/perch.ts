import { isGuess, type Round } from '../core/round';
import type { Twist } from './twist';

/** The crow bars one of these rows of keys, and moves to the next after every guess. */
export function perch(rows: string[]): Twist {
  const rowIn = ({ moves }: Round): number => (moves.filter(isGuess).length + 1) % rows.length;
  return {
    bars: (round) => [...(rows[rowIn(round)] ?? '')],
    look: (round) => ({ perchRow: rowIn(round) }),
  };
}
