import type { Entry } from '../../core/deck';
import type { Rules } from '../../core/rules';
import type { PictureName } from '../../pictures';

export interface OwnList {
  id: string;
  name: string;
  language: string;
  strict: boolean;
  entries: Entry[];
  /** When it was last saved. */
  at: number;
  /** A list that came in a link keeps the sender's rules and picture. */
  rules?: Rules;
  picture?: PictureName;
  /** It came in a link and has not been kept. */
  visiting?: boolean;
}
