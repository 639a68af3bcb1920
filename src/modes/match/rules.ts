import type { Entry } from '../../core/deck';
import { type Game, isOver, isWon } from '../../core/game';

/** Two players who set words for each other. */
export interface MatchGame extends Game {
  mode: 'match';
  /** Words won by each before this round. */
  scores: number[];
  guesser: number;
}

/** Words won by each, with this round counted. */
export function scoresOf(game: MatchGame): number[] {
  return game.scores.map((words, player) => words + Number(player === game.guesser && isWon(game)));
}

/** How a match stands at its next word: the players swap, unless the last was never finished. In a new match the first player sets the word. */
export function matchAfter(previous: MatchGame | undefined): Pick<MatchGame, 'scores' | 'guesser'> {
  if (!previous) return { scores: [0, 0], guesser: 1 };
  return { scores: scoresOf(previous), guesser: isOver(previous) ? 1 - previous.guesser : previous.guesser };
}

/** A secret word as a list of one. It is guessed whole, and on the usual keys, since an extra key would give it away. */
export function secretList(
  entry: Entry,
  language: string,
  strict: boolean,
): { entries: Entry[]; language: string; strict: boolean; foldsForeign: true } {
  return { entries: [entry], language, strict, foldsForeign: true };
}
