import { pick, type Random } from '../core/random';
import { hiddenKeys, type Round, stateOf } from '../core/round';
import type { Twist } from './twist';

/** The golden key is in the word this often, so that trying it is a gamble that mostly pays. */
const CHANCE = 0.75;

/** Finding this key, by itself or by solving the word, gives back a life that was lost. */
export function golden(key: string): Twist {
  return {
    after(round, [event]) {
      if (event?.type !== 'hit' && event?.type !== 'solved') return [];
      const before = stateOf({ ...round, moves: round.moves.slice(0, -1) });
      return !before.verdicts[key] && stateOf(round).verdicts[key] === 'hit' ? [{ type: 'give-life' }] : [];
    },
    look: (round) => (stateOf(round).verdicts[key] ? {} : { goldenKey: key }),
  };
}

/** A key that is rarely tried early, since a golden E would be no choice at all. */
export function chooseGoldenKey(round: Round, byFrequency: readonly string[], random: Random): string {
  const hidden = hiddenKeys(stateOf(round));
  const hits = random() < CHANCE;
  const wanted = byFrequency.slice(4, 20).filter((key) => hidden.includes(key) === hits);
  return pick(wanted.length > 0 ? wanted : hidden, random);
}
