import type { Entry } from '../core/deck';
import type { Rules } from '../core/rules';
import type { Playable } from '../lists/options';
import type { PictureName } from '../pictures';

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
  /** What was last chosen in Share, so that its link and its printed code stay the same. */
  sharing?: Sharing;
  /** Its entries as they were before each edit of its words, for results that were played with those. */
  editions?: Entry[][];
  /** It came in a link and has not been kept. */
  visiting?: boolean;
}

/** The id of a list from a link is this and the link's checksum, also once it has been kept. */
export const LINK_ID = 'link-';

export function cameInLink({ id }: OwnList): boolean {
  return id.startsWith(LINK_ID);
}
