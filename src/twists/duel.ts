import { wordOf } from '../core/round';
import { type Adversary, dodge } from '../core/solver/adversary';
import type { Twist } from './twist';

/** An adversary switches to whichever of its words suits it best before each guess. */
export function duel(adversary: Adversary): Twist {
  return {
    before(round, move) {
      const word = dodge(round, move, adversary);
      return word === wordOf(round) ? [] : [{ type: 'switch-word', word }];
    },
  };
}
