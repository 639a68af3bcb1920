import type { Playable } from '../lists/options';

/** The site's file that says what an edition has of its own. In the plain game it has nothing. */
export const EDITION_FILE = 'edition.json';

export interface Edition {
  title?: string;
  /** Each is a category. Their names differ. */
  lists: (Playable & { name: string })[];
  /** They stand in place of the game's own words. */
  only?: boolean;
}

export const PLAIN: Edition = { lists: [] };
