import { type Level, UNRATED } from '../../core/deck';
import { CLASSIC, type Rules, sameRules } from '../../core/rules';
import type { StreakGame } from '../shared/streak';

export interface PlayGame extends StreakGame {
  mode: 'play';
  level: Level;
  /** Whether the streak goes into its level's top ten. */
  ranked: boolean;
  /** The settings that it was dealt under, as one text. Until the first guess, other settings deal another word. */
  dealtBy: string;
}

/** Only rated words under the classic rules are ranked. */
export function isRanked(rules: Rules, category: string): boolean {
  return sameRules(rules, CLASSIC) && !UNRATED.includes(category);
}

/** A streak belongs to one top ten, so it does not carry over to another. */
export function carriesOver(previous: PlayGame, level: Level, ranked: boolean): boolean {
  return previous.level === level && previous.ranked === ranked;
}
