import type { Messages } from '../content/messages/en';

/** Thrown to stop an action for a cause that the player is told. `detail` fills in the message. */
export class Problem extends Error {
  constructor(
    readonly type: keyof Messages['faults'],
    readonly detail?: string,
  ) {
    super(type);
  }
}
