import type { Entry } from '../core/deck';
import type { Rules } from '../core/rules';
import type { Playable } from '../lists/options';
import type { PictureName } from '../pictures/parts';

export interface Sharing {
  spell: boolean;
  lives: number;
  picture: PictureName;
}

export interface OwnList extends Playable {
  id: string;
  name: string;
  /** When it was last saved. */
  at: number;
  /** A list that came in a link keeps the sender's rules and picture. */
  rules?: Rules;
  picture?: PictureName;
  /** Its sender set it to be spelt. */
  spell?: boolean;
  /** The assignment that its links came from. */
  homework?: Received;
  /** What was last chosen in Share, so that its link and its printed code stay the same. */
  sharing?: Sharing;
  /** Its entries as they were before each edit of its words, for results that were played with those. */
  editions?: Entry[][];
  /** It came in a link and has not been kept. */
  visiting?: boolean;
  /** Absent until its first change. */
  history?: ListHistory;
}

export interface Received {
  id: string;
  date: string;
  className: string;
  revision: number;
  /** The id of the entry in each place. It is empty if the word was taken out, and null if its link is still to come. */
  places: (string | null)[];
  /** The ids of entries before and after each correction of their spelling. */
  respelt: [string, string][];
}

/** What lets two copies of a list become one. */
export interface ListHistory {
  /** The edit that wrote every entry that no other claims. */
  origin: string;
  /** Every edit of its words that this copy has taken in, with the ids of the entries that stand as it wrote them. */
  edits: [edit: string, entries: string[]][];
  /** When each of its other fields was last changed. */
  changed: Record<string, number>;
}

/** The id of a list from a link is this and its assignment's id or else the link's checksum, also once it has been kept. */
export const LINK_ID = 'link-';

export function cameInLink({ id }: Pick<OwnList, 'id'>): boolean {
  return id.startsWith(LINK_ID);
}
