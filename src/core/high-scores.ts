import type { ArcadeGame } from './arcade';
import type { Game } from './game';
import { type RankedGame, streakSoFar } from './streak';

export const TABLES = ['arcade', 'relaxed', 'easy', 'medium', 'hard'] as const;
export type Table = (typeof TABLES)[number];

export interface HighScore {
  table: Table;
  points: number;
  words: number;
  /** Empty until the player signs it. */
  initials: string;
  at: number;
}

/** By the id of the run or streak. */
export type HighScores = Record<string, HighScore>;

/** The earlier of two equal scores ranks higher. */
export function topTen(scores: HighScores, table: Table): [id: string, score: HighScore][] {
  return Object.entries(scores)
    .filter(([, score]) => score.table === table)
    .sort(([, a], [, b]) => b.points - a.points || a.at - b.at)
    .slice(0, 10);
}

/** Enters or raises a score, and drops whatever no longer makes a table. */
export function withScore(scores: HighScores, id: string, score: HighScore): HighScores {
  if (score.points <= (scores[id]?.points ?? 0)) return scores;
  return Object.fromEntries(TABLES.flatMap((table) => topTen({ ...scores, [id]: score }, table)));
}

/** The run or streak that a game is part of, if it is ranked. */
export function rankedScore(
  game: ArcadeGame | RankedGame | Game,
): { id: string; entry: Pick<HighScore, 'table' | 'points' | 'words'> } | undefined {
  if ('run' in game) {
    const { id, points, words } = game.run;
    return { id, entry: { table: game.relaxed ? 'relaxed' : 'arcade', points, words } };
  }
  if (!('ranked' in game && game.ranked)) return undefined;
  const { id, points, wins } = streakSoFar(game);
  return { id, entry: { table: game.level, points, words: wins } };
}
