import type { ModeView } from '../../app/contract';
import { capital } from '../../core/alphabet';
import type { Round } from '../../core/round';
import { barredKeys, lookOf, type Twist } from '../../twists/twist';
import type { RoadMessages } from './messages/en';

/** What twists do to the keys and the tiles, and what a screen reader must be told of that at the start. */
export function twistView(
  round: Round,
  twists: Twist[],
  t: RoadMessages,
): Pick<ModeView, 'barred' | 'aboutKey' | 'rightToLeft'> & { opening?: string } {
  const { goldenKey, backwards, vowels = [] } = lookOf(round, twists);
  return {
    barred: barredKeys(round, twists),
    aboutKey(key) {
      if (goldenKey) return key === goldenKey ? { kind: 'golden', said: t.goldenKey } : undefined;
      return vowels.includes(key) ? { kind: 'vowel', said: t.vowel } : undefined;
    },
    rightToLeft: backwards && !round.alphabet.rightToLeft,
    opening: goldenKey && `${capital(round.alphabet.language, goldenKey)}, ${t.goldenKey}.`,
  };
}
