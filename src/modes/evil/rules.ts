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
}

/** The adversary picks the word that suits it, and then the move is played on that word. There is no help. */
export function playEvil(game: EvilGame, move: Move, lexicon: Lexicon, random: Random): Step<EvilGame> {
  if (move.type === 'hint' || move.type === 'clue') return { game, events: [] };
  const { round, events } = play(dodge(game.round, move, lexicon, game.level, random), move);
  return { game: round === game.round ? game : { ...game, round, left: wordsLeft(round, lexicon) }, events };
}
