import type { Level } from './deck';
import { type Move, play, type Round, type RoundEvent, stateOf } from './round';

/** What every mode has: a round, and what may be told about its word. */
export interface Game {
  /** Names this round for ever, so that its result can be counted only once. */
  id: string;
  round: Round;
  category?: string;
  clue?: string;
  /** Told once the round is over. */
  meaning?: string;
  /** With this word its list is used up. */
  last?: boolean;
  /** Easy shows the clue at once, medium sells it, hard keeps it to the end. */
  level: Level;
}

export function isOver(game: Game): boolean {
  return stateOf(game.round).outcome !== 'playing';
}

/** Whether a game has been begun and not finished. */
export function underWay(game: Game | undefined): boolean {
  return game !== undefined && game.round.moves.length > 0 && !isOver(game);
}

/** The clue, if the player may see it now. */
export function shownClue({ level, clue, round }: Game): string | undefined {
  return level === 'easy' || stateOf(round).clueBought ? clue : undefined;
}

/** Help is paid for in the points of a streak. A game without one has no hints, and gives a medium clue away. */
export function chargesForHelp(game: Game): boolean {
  return 'streak' in game;
}

/** Whether the player may ask for this kind of help. */
export function offers(game: Game, help: 'hint' | 'clue'): boolean {
  return help === 'hint' ? chargesForHelp(game) : game.level === 'medium' && Boolean(game.clue) && !shownClue(game);
}

/** A move in the game's round. Asking for help that is not on offer does nothing. */
export function playGame<G extends Game>(game: G, move: Move): { game: G; events: RoundEvent[] } {
  if ((move.type === 'hint' || move.type === 'clue') && !offers(game, move.type)) return { game, events: [] };
  const { round, events } = play(game.round, move);
  return { game: round === game.round ? game : { ...game, round }, events };
}
