import { UNRATED } from './deck';
import type { Game } from './game';
import { CLASSIC, sameRules } from './rules';
import { viewOf } from './view';

export interface Streak {
  /** The id of its first round. */
  id: string;
  wins: number;
  points: number;
}

/** Word after word, with scores adding up until one is lost. */
export interface StreakGame extends Game {
  /** As it stood before this round. */
  streak: Streak;
}

export interface RankedGame extends StreakGame {
  /** Whether the streak goes into its level's table. */
  ranked: boolean;
}

/** The streak with this round counted, if it is won. */
export function streakSoFar({ streak, round }: StreakGame): Streak {
  const { score } = viewOf(round);
  return score ? { ...streak, wins: streak.wins + 1, points: streak.points + score.total } : streak;
}

/** The streak that round `id` starts with. */
export function streakAfter(previous: StreakGame | undefined, id: string): Streak {
  return previous && viewOf(previous.round).outcome !== 'lost' ? streakSoFar(previous) : { id, wins: 0, points: 0 };
}

/**
 * How a round dealt from `category` stands. Only rated words under the classic rules are ranked, and a streak belongs to
 * one table, so it does not carry over to another.
 */
export function rankAfter(
  previous: RankedGame | undefined,
  game: Game,
  category: string,
): Pick<RankedGame, 'ranked' | 'streak'> {
  const ranked = sameRules(game.round.rules, CLASSIC) && !UNRATED.includes(category);
  const carries = previous?.level === game.level && previous.ranked === ranked;
  return { ranked, streak: streakAfter(carries ? previous : undefined, game.id) };
}
