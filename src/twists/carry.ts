import { hiddenKeys, type Round, stateOf, wrongKeys } from '../core/round';
import type { Twist } from './twist';

/** Letters that are carried over leave at least this many keys to find. */
const STILL_TO_FIND = 2;

/** The letters of the round before start open, or ruled out where this word lacks them. */
export function carry(before: Round): Twist {
  const found = keysOf(before);
  return {
    begin(round) {
      const state = stateOf(round);
      const [hidden, wrong] = [hiddenKeys(state), wrongKeys(round.alphabet, state)];
      const given = hidden.filter((key) => found.includes(key)).slice(0, Math.max(0, hidden.length - STILL_TO_FIND));
      return [
        ...given.map((key) => ({ type: 'open', key }) as const),
        { type: 'rule-out', keys: found.filter((key) => wrong.includes(key)) },
      ];
    },
  };
}

/** Whether a round keeps enough to find once it has the letters of the one before, and perhaps its first letter too. */
export function leavesEnough(round: Round, before: Round): boolean {
  const found = keysOf(before);
  return keysOf(round).filter((key) => !found.includes(key)).length > STILL_TO_FIND;
}

function keysOf(round: Round): string[] {
  return [...new Set(stateOf(round).tiles.flatMap(({ key }) => key ?? []))];
}
