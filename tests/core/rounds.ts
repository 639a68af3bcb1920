import { alphabetFor } from '../../src/content/languages';
import { type Move, newRound, play, type Round } from '../../src/core/round';
import { CLASSIC, type Rules } from '../../src/core/rules';

export const HINT: Move = { type: 'hint' };
export const CLUE: Move = { type: 'clue' };
export const GIVE_UP: Move = { type: 'give-up' };
export const guess = (key: string): Move => ({ type: 'guess', key });
export const solve = (text: string): Move => ({ type: 'solve', text });

/** An English round under the classic rules, but for the house rules given. */
export function start(word: string, house: Partial<Rules> = {}): Round {
  return newRound(word, alphabetFor('en'), { ...CLASSIC, ...house });
}

/** Plays the moves in turn. A string stands for a guess at each of its letters. */
export function played(round: Round, ...moves: (Move | string)[]): Round {
  return moves
    .flatMap((move) => (typeof move === 'string' ? [...move].map(guess) : [move]))
    .reduce((current, move) => play(current, move).round, round);
}
