export interface Result {
  won: boolean;
  misses: number;
  /** When the round ended, in milliseconds since 1970. */
  at: number;
  /** Rises from round to round even if the device's clock goes back. */
  order: number;
}

export interface Stats {
  played: number;
  won: number;
  streak: number;
  best: number;
  /** Wins by their number of misses. The last counts that many or more. */
  misses: number[];
}

const CHART_BARS = 7;

/** Statistics are always derived, so that a result stored twice under one id still counts once. */
export function statsOf(results: Result[]): Stats {
  const stats: Stats = { played: results.length, won: 0, streak: 0, best: 0, misses: Array(CHART_BARS).fill(0) };
  for (const { won, misses } of [...results].sort((a, b) => a.order - b.order || a.at - b.at)) {
    stats.streak = won ? stats.streak + 1 : 0;
    if (!won) continue;
    const bar = Math.min(misses, CHART_BARS - 1);
    stats.won += 1;
    stats.best = Math.max(stats.best, stats.streak);
    stats.misses[bar] = Number(stats.misses[bar]) + 1;
  }
  return stats;
}
