import { type Round, stateOf, type TwistMove, wrongKeys } from '../core/round';
import type { Twist } from './twist';

/** Rules out every other wrong key. */
export const sweep: Twist = {
  use: (round) => [
    { type: 'rule-out', keys: wrongKeys(round.alphabet, stateOf(round)).filter((_, index) => index % 2 === 0) },
  ],
};

/** Rules out the first `count` of some keys that are wrong. */
export function ruleOut(round: Round, among: string[], count: number): TwistMove[] {
  const wrong = wrongKeys(round.alphabet, stateOf(round));
  return [{ type: 'rule-out', keys: among.filter((key) => wrong.includes(key)).slice(0, count) }];
}
