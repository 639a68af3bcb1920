import type { Level } from './deck';
import type { Round } from './round';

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
