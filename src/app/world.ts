import type { Random } from '../core/random';
import type { Context } from '../modes/mode';
import type { AppState } from './state';
import { loadList } from './storage/lists';
import type { Saves } from './storage/saves';

/** All that the game needs from outside. The entry point passes in the real things, and tests their own. */
export interface World {
  saves: Saves;
  random: Random;
  newId(): string;
  /** The wall clock, for dates. */
  date(): Date;
  /** A clock that never jumps, in milliseconds, for timed games. */
  uptime(): number;
  /** The languages that the browser asks for. */
  languages: readonly string[];
}

export function contextOf({ settings, pack, seen, missed }: AppState, { saves, random, newId, date }: World): Context {
  return { settings, pack, seen, missed, random, newId, date, loadList: (id) => loadList(saves, id) };
}
