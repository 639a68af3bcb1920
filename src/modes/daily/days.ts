import type { Kept } from '../../app/contract';
import { isOver } from '../../core/game';
export const CALENDAR_ICON = 'M4.5 6h15v14h-15zM4.5 10.5h15M8.5 3.5v4m7-4v4M12 15.2v.1';

/** How many days in a row were won, up to `day`. */
export function dailyStreak(won: number[], day: number): number {
  const days = new Set(won);
  let streak = 0;
  while (days.has(day - streak)) streak++;
  return streak;
}

/** The days that were won in time, in one language. */
export function daysWon(progress: Record<string, unknown>, language: string): number[] {
  return (progress[`days/${language}`] as number[] | undefined) ?? [];
}

/** Whether the word of this day, the latest, has been played to its end. */
export function isDone({ games, progress, settings: { language } }: Kept, today: number): boolean {
  const held = games[`daily-${language}`];
  return daysWon(progress, language).includes(today) || Boolean(held && Object(held).day === today && isOver(held));
}
