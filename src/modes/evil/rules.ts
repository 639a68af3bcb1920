import type { Level } from '../../core/deck';
import { type Game, type Step, stepTo } from '../../core/game';
import type { Random } from '../../core/random';
import { newRound, type PlayerMove, type Round, wordOf } from '../../core/round';
import { CLASSIC } from '../../core/rules';
import { witnessOf, wordsLeft } from '../../core/solver/adversary';
import { type Lexicon, UNOPENED } from '../../core/solver/lexicon';
import { duel } from '../../twists/duel';
import { playTwisted } from '../../twists/twist';

export const EVIL_LEVELS: Record<Level, { lengths: number[]; lives: number; looksAhead: boolean }> = {
  easy: { lengths: [8, 9, 10], lives: 12, looksAhead: false },
  medium: { lengths: [7, 8, 9], lives: 11, looksAhead: false },
  hard: { lengths: [6, 7, 8], lives: 10, looksAhead: true },
};

export interface EvilGame extends Game {
  mode: 'evil';
  level: Level;
  /** How many words still fit. It is saved so that the game can be shown before the dictionary has loaded. */
  wordsLeft: number;
  /** The words that the latest games ended on. The best dodges lead to the same few, so these sit this game out. */
  resting: string[];
}

const GAMES_OF_REST = 30;

export function restingAfter(previous: EvilGame | undefined): string[] {
  return previous ? [...previous.resting, wordOf(previous.round)].slice(-GAMES_OF_REST) : [];
}

/** Throws a `RangeError` if the list has no word of the length. */
export function evilRound(level: Level, length: number, lexicon: Lexicon, random: Random): Round {
  const witness = witnessOf(lexicon.shelves.get(UNOPENED.repeat(length))?.words ?? [], random);
  return newRound(witness, lexicon.alphabet, { ...CLASSIC, lives: EVIL_LEVELS[level].lives });
}

export function playEvil(game: EvilGame, move: PlayerMove, lexicon: Lexicon, random: Random): Step<EvilGame> {
  const played = playTwisted(game.round, move, [duel({ ...EVIL_LEVELS[game.level], lexicon, random })]);
  return stepTo(played.round === game.round ? game : { ...game, wordsLeft: wordsLeft(played.round, lexicon) }, played);
}
