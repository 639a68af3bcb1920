import { LEVELS, type Level, UNRATED } from '../../core/deck';
import { CLASSIC, type Rules, sameRules } from '../../core/rules';
import { viewOf } from '../../core/view';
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

export const FLAWLESS_FOR_OFFER = 5;

/** How a player is doing at one level. */
export interface Mastery {
  /** Words in a row that were won with no miss and no help. */
  flawless: number;
  /** The round after which the next level was offered. That happens once. */
  offeredAfter?: string;
}

export function levelAbove(level: Level): Level | undefined {
  return LEVELS[LEVELS.indexOf(level) + 1];
}

export function masteryKey({ level }: PlayGame): string {
  return `mastery/${level}`;
}

export function masteryAfter(game: PlayGame, progress: Record<string, unknown>): Mastery | undefined {
  const [{ id, round, ranked }, held] = [game, progress[masteryKey(game)] as Mastery | undefined];
  if (held?.offeredAfter || !ranked) return held;
  const { outcome, misses, score } = viewOf(round);
  const flawless = outcome === 'won' && misses === 0 && !score?.help ? (held?.flawless ?? 0) + 1 : 0;
  if (flawless === 0 && !held) return undefined;
  return { flawless, offeredAfter: flawless >= FLAWLESS_FOR_OFFER ? id : undefined };
}
