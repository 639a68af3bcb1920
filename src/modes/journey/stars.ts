export const STOPS_IN_LAND = 10;
export const STOPS_IN_ROAD = 6 * STOPS_IN_LAND;
/** The road is walked twice, and is harder the second time. */
export const STOPS = 2 * STOPS_IN_ROAD;

export const MAP_ICON = 'M3.5 6.5l5.5-2 6 2 5.5-2v13l-5.5 2-6-2-5.5 2zM9 4.5v13m6-11v13';

export function mapSlot(page?: number): string {
  return page === undefined ? 'map/journey' : `map/journey/${page}`;
}

/** The best stars of each stop. A stop is open once the one before it has any. */
export type Stars = number[];

export function bestOf(ours: Stars, theirs: Stars): Stars {
  return Array.from({ length: Math.max(ours.length, theirs.length) }, (_, stop) =>
    Math.max(ours[stop] ?? 0, theirs[stop] ?? 0),
  );
}

export function totalOf(stars: Stars): number {
  return stars.reduce((sum, count) => sum + count, 0);
}

/** The first stop that has not been cleared. It is `STOPS` once all are. */
export function frontierOf(stars: Stars): number {
  return stars.findLastIndex(Boolean) + 1;
}

export const STARS_KEY = 'journey/stars';

export function starsIn({ progress }: { progress: Record<string, unknown> }): Stars {
  return (progress[STARS_KEY] as Stars | undefined) ?? [];
}
