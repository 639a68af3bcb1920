import { alphabeticalRows } from '../../core/alphabet';
import { type Game, isOver, isWon, type Step, stepTo } from '../../core/game';
import type { Random } from '../../core/random';
import { type PlayerMove, stateOf } from '../../core/round';
import { allowance } from '../../core/rules';
import { wordsLeft } from '../../core/solver/adversary';
import { lexiconOf } from '../../core/solver/lexicon';
import { backwards } from '../../twists/backwards';
import { covered } from '../../twists/covered';
import { dearClue } from '../../twists/dear-clue';
import { duel } from '../../twists/duel';
import { golden } from '../../twists/golden';
import { perch } from '../../twists/perch';
import { playTwisted, type Twist } from '../../twists/twist';
import { twoVowels } from '../../twists/vowels';
import { starsFor, stopAt, type TwistName } from './road';

export interface JourneyGame extends Game {
  mode: 'journey';
  stop: number;
  /** Which word of the stop this is, from 0. */
  wordIndex: number;
  /** `golden`: the key that gives a life back if it is in the word. */
  golden?: string;
  /** `perch`: the keyboard is in alphabetical order. */
  alphabetical?: boolean;
  /** `covered`: the clue for one who cannot see the picture. */
  spoken?: string;
  /** `duel`: the words that the crow began with. */
  candidates?: string[];
  /** `duel`: how many of them still fit. */
  wordsLeft?: number;
  /** Its clue is not shown, but costs a life. */
  dearClue?: boolean;
  /** The stop had been cleared before this try, so it wins no hat. */
  replayed?: boolean;
}

export function twistOf({ stop }: JourneyGame): TwistName | undefined {
  return stopAt(stop).twist;
}

/** The rows among which the crow moves. The keyboard keeps them for the word, even if the setting changes. */
export function perchRows({ alphabetical, round: { alphabet } }: JourneyGame): string[] {
  return alphabetical ? alphabeticalRows(alphabet) : alphabet.rows;
}

/** The twists that are in force on a game's round. A pair and carried letters have done their work in the deal. */
export function twistsOf(game: JourneyGame): Twist[] {
  const twists: Partial<Record<TwistName, Twist>> = {
    golden: golden(game.golden ?? ''),
    covered,
    vowels: twoVowels,
    perch: perch(perchRows(game)),
    backwards,
  };
  const name = twistOf(game);
  return [name && twists[name], game.dearClue && dearClue].filter((twist) => !!twist);
}

export function playJourney(game: JourneyGame, move: PlayerMove, random: Random): Step<JourneyGame> {
  if (!game.candidates) return stepTo(game, playTwisted(game.round, move, twistsOf(game)));
  const lexicon = lexiconOf(game.candidates, game.round.alphabet);
  const played = playTwisted(game.round, move, [duel({ lexicon, random })]);
  return stepTo(played.round === game.round ? game : { ...game, wordsLeft: wordsLeft(played.round, lexicon) }, played);
}

export function livesLost({ round }: Game): number {
  return allowance(round.rules) - stateOf(round).lives;
}

/** The stars of a stop whose last word is won, and else 0. */
export function starsOf(game: JourneyGame): number {
  return isWon(game) && game.wordIndex >= stopAt(game.stop).words.length - 1 ? starsFor(livesLost(game)) : 0;
}

/** Whether leaving the stop would throw anything away. */
export function isBegun(game: JourneyGame): boolean {
  return goesOn(game) && (game.wordIndex > 0 || game.round.moves.length > 0);
}

/** Whether the stop is neither cleared nor lost. */
export function goesOn(game: JourneyGame): boolean {
  return !isOver(game) || (isWon(game) && starsOf(game) === 0);
}
