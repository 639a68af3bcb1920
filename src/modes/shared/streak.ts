import type { Game } from '../../core/game';
import { viewOf } from '../../core/view';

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

/** The streak with this round counted, if it is won. */
export function streakSoFar({ streak, round }: StreakGame): Streak {
  const { score } = viewOf(round);
  return score ? { ...streak, wins: streak.wins + 1, points: streak.points + score.total } : streak;
}

/** The streak that round `id` starts with. */
export function streakAfter(previous: StreakGame | undefined, id: string): Streak {
  return previous && viewOf(previous.round).outcome !== 'lost' ? streakSoFar(previous) : { id, wins: 0, points: 0 };
}

/** Of two games in one slot, the one with more points to carry on. Where they are level, ours if it was begun. */
export function furtherOf<G extends Game>(ours: G, theirs: G, carried: (game: G) => number): G {
  const lead = carried(ours) - carried(theirs);
  return lead > 0 || (lead === 0 && ours.round.moves.length > 0) ? ours : theirs;
}
