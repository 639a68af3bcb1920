/** No saved day is further than this from day 0. */
export const DAYS = 1e6;
export const DAY_MS = 86_400_000;
/** Day 0, on which every schedule starts. It may never change. */
export const FIRST_DAY = Date.UTC(2026, 11, 1);

/** Numbers the local calendar date. Counting milliseconds instead would slip at every clock change. */
export function dayOf(now: Date): number {
  return (Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) - FIRST_DAY) / DAY_MS;
}

/** The day as `2026-12-01`. */
export function dateOf(day: number): string {
  return new Date(FIRST_DAY + day * DAY_MS).toISOString().slice(0, 10);
}
