import type { Random } from '../core/random';
import type { Edition } from '../editions/edition';
import { listOfCategory } from './chosen-words';
import type { Context } from './contract';
import type { ModeLoader } from './loader';
import { Problem } from './problem';
import { learns } from './settings';
import type { AppState } from './state';
import { loadList } from './storage/lists';
import type { Saves } from './storage/saves';

/** All that the game needs from outside. The entry point passes in the real things, and tests their own. */
export interface World {
  saves: Saves;
  modes: ModeLoader;
  edition: Edition;
  random: Random;
  newId(): string;
  /** The wall clock, for dates. */
  date(): Date;
  /** A clock that never jumps, in milliseconds, for timed games. */
  uptime(): number;
  /** The languages that the browser asks for. */
  languages: readonly string[];
}

export function contextOf(state: AppState, { saves, random, newId, date, languages }: World): Context {
  return {
    ...state,
    random,
    newId,
    date,
    learns: (language) => learns(language, state.settings, languages),
    loadList: async (id) => listOfCategory(state.edition, id) ?? loadList(saves, id),
    async read(prefix, limit) {
      const records = await saves.readOwn(state.player.id, prefix, limit);
      if (saves.memoryOnly) throw new Problem('noAnswer');
      return records;
    },
  };
}
