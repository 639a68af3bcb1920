import type { Random } from '../core/random';
import type { Saves } from './storage/saves';

/** All that the game needs from outside. The entry point passes in the real things, and tests their own. */
export interface World {
  saves: Saves;
  random: Random;
  newId(): string;
  /** The wall clock, for dates. */
  date(): Date;
  /** A clock that never jumps, in milliseconds, for Arcade. */
  uptime(): number;
  /** The languages that the browser asks for. */
  languages: readonly string[];
}
