import type { Rules } from '../../core/rules';
import type { Playable } from '../../lists/options';
import type { PictureName } from '../../pictures';

export interface OwnList extends Playable {
  id: string;
  name: string;
  /** When it was last saved. */
  at: number;
  /** A list that came in a link keeps the sender's rules and picture. */
  rules?: Rules;
  picture?: PictureName;
  /** It came in a link and has not been kept. */
  visiting?: boolean;
}
