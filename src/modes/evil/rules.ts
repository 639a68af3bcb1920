import type { Level } from '../../core/deck';
import type { Game, Step } from '../../core/game';
import type { Random } from '../../core/random';
import { type Move, play } from '../../core/round';
import { dodge, wordsLeft } from '../../core/solver/adversary';
import type { Lexicon } from '../../core/solver/lexicon';

export interface EvilGame extends Game {
  mode: 'evil';
  level: Level;
  /** How many words still fit. It is saved so that the game can be shown before the dictionary has loaded. */
  left: number;
  /** The words that the latest games ended on. The best dodges lead to the same few, so these sit this game out. */
  resting?: string[];
}

const GAMES_OF_REST = 30;

export function restingAfter(previous: EvilGame | undefined): string[] {
  return previous ? [...(previous.resting ?? []), previous.round.word].slice(-GAMES_OF_REST) : [];
}

/** The adversary picks the word that suits it, and then the move is played on that word. There is no help. */
export function playEvil(game: EvilGame, move: Move, lexicon: Lexicon, random: Random): Step<EvilGame> {
  if (move.type === 'hint' || move.type === 'clue') return { game, events: [] };
  const { round, events } = play(dodge(game.round, move, lexicon, game.level, random), move);
  return { game: round === game.round ? game : { ...game, round, left: wordsLeft(round, lexicon) }, events };
}
