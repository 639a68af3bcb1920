import { type Game, underWay } from '../../core/game';
import { costsLife, historyOf, type Round } from '../../core/round';

export interface DailyGame extends Game {
  mode: 'daily';
  /** Pinned when the round starts, so that midnight or a flight changes nothing. */
  day: number;
}

const DAY_MS = 86_400_000;
/** Day 0, on which every schedule starts. It may never change. */
const FIRST_DAY = Date.UTC(2026, 11, 1);

/** Numbers the local calendar date. Counting milliseconds instead would slip at every clock change. */
export function dayOf(now: Date): number {
  return (Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) - FIRST_DAY) / DAY_MS;
}

/** The day as `2026-12-01`. */
export function dateOf(day: number): string {
  return new Date(FIRST_DAY + day * DAY_MS).toISOString().slice(0, 10);
}

/**
 * Whether a daily game keeps its place on `today`, so that no other is dealt. Flying west can turn the date back by a
 * day, which must not deal yesterday's word again.
 */
export function stillStands(game: DailyGame, today: number): boolean {
  return underWay(game) || game.day === today || game.day === today + 1;
}

/** Until the local midnight that ends `day`; 0 once it has passed. */
export function minutesLeftOf(day: number, now: Date): number {
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + day - dayOf(now) + 1);
  return Math.max(0, Math.ceil((midnight.getTime() - now.getTime()) / 60_000));
}

/** How many days in a row were won, up to `day`. */
export function dailyStreak(won: number[], day: number): number {
  const days = new Set(won);
  let streak = 0;
  while (days.has(day - streak)) streak++;
  return streak;
}

/** Whether each guess found something. It tells nothing of the word. */
export function trailOf(round: Round): boolean[] {
  return historyOf(round)
    .filter(({ move }) => move.type === 'guess' || move.type === 'solve')
    .map(({ events }) => !events.some(costsLife));
}
