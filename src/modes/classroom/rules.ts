import type { Game } from '../../core/game';
import { historyOf, isGuess, stateOf } from '../../core/round';

export const TEAMS = { min: 2, max: 6 } as const;
export const LONGEST_TEAM_NAME = 20;
const FINISH_POINTS = 3;

/** A class whose teams guess in turn. */
export interface ClassGame extends Game {
  mode: 'class';
  /** One of the teacher's lists; where absent, shipped words. */
  list?: string;
  /** The shipped words that the lesson began with. */
  words?: { language: string; category: string };
  /** Each team's points before this round. */
  scores: number[];
  /** What the teams are called. One without a name goes by its number. */
  names?: string[];
  /** The ids of the list's entries that have been dealt, and which of how many this word is. */
  fromList?: { dealt: string[]; nth: number; of: number };
  /** The team that guesses first in this round. */
  opener: number;
  /** Words lost before this round. */
  missed: string[];
}

/** The scoreboard with this round's moves counted. It is derived, so taking a move back puts it right too. */
export function standingOf(game: ClassGame): { scores: number[]; turn: number } {
  const scores = [...game.scores];
  const award = (side: number, points: number): void => {
    scores[side] = Number(scores[side]) + points;
  };
  let turn = game.opener;
  for (const { move, events } of historyOf(game.round)) {
    if (!isGuess(move)) continue;
    for (const event of events) {
      if (event.type === 'hit' || event.type === 'solved') award(turn, event.positions.length);
      if (event.type === 'won') award(turn, FINISH_POINTS);
    }
    turn = (turn + 1) % scores.length;
  }
  return { scores, turn };
}

/** The teams with the most points, once any have been won. */
export function leadersOf(game: ClassGame): number[] {
  const { scores } = standingOf(game);
  return scores.flatMap((points, side) => (points > 0 && points === Math.max(...scores) ? side : []));
}

type Lesson = Pick<ClassGame, 'scores' | 'opener' | 'missed' | 'names'>;

export function newLesson(teams: number = TEAMS.min, names?: string[]): Lesson {
  return { names, scores: Array(teams).fill(0), opener: 0, missed: [] };
}

/** How a lesson stands at its next word: the teams take turns to begin. */
export function lessonAfter(previous: ClassGame): Lesson {
  const { scores } = standingOf(previous);
  return { scores, opener: (previous.opener + 1) % scores.length, missed: missedBy(previous), names: previous.names };
}

export function missedBy({ missed, round }: ClassGame): string[] {
  return stateOf(round).outcome === 'lost' ? [...new Set([...missed, round.word])] : missed;
}

/** Takes back the last move, even one that ended the round. */
export function undo(game: ClassGame): ClassGame {
  return { ...game, round: { ...game.round, moves: game.round.moves.slice(0, -1) } };
}
