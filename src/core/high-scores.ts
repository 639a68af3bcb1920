export interface HighScore {
  /** The top ten that it competes in. Modes name their own. */
  table: string;
  points: number;
  words: number;
  /** What it was signed with, where several people shared one save. Else it goes by its player's name. */
  initials: string;
  at: number;
}

/** By the id of the run or streak. */
export type HighScores = Record<string, HighScore>;

const ROWS = 10;

/** The earlier of two equal scores ranks higher. */
export function topTen<S extends HighScore>(
  scores: Record<string, S>,
  table: string,
  rows = ROWS,
): [id: string, score: S][] {
  return Object.entries(scores)
    .filter(([, score]) => score.table === table)
    .sort(([, a], [, b]) => b.points - a.points || a.at - b.at)
    .slice(0, rows);
}

/** Enters or raises a score, and drops whatever no longer makes its table. A row that rises stays signed. */
export function withScore(scores: HighScores, id: string, score: Omit<HighScore, 'initials'>): HighScores {
  const held = Object.hasOwn(scores, id) ? scores[id] : undefined;
  if (score.points <= (held?.points ?? 0)) return scores;
  const all = { ...scores, [id]: { ...score, initials: held?.initials ?? '' } };
  const others = Object.entries(all).filter(([, { table }]) => table !== score.table);
  return Object.fromEntries([...others, ...topTen(all, score.table)]);
}

/** One row out of two copies of it: the higher or else the earlier, and whichever signature there is. */
export function mergeScores(ours: HighScore, theirs: HighScore): HighScore {
  return {
    ...((theirs.points - ours.points || ours.at - theirs.at) > 0 ? theirs : ours),
    initials: ours.initials || theirs.initials,
  };
}
