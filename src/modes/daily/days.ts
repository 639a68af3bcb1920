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
