import type { Start } from '../../app/contract';

/** One way into a mode. Tests, stress loads and the conformance test find these in each mode's `samples.ts`. */
export interface Sample {
  name: string;
  /** It may name the own list `pets`. */
  start: Start;
  /** The records that its start needs. Its steps make them by playing. */
  needs?: Record<string, unknown>;
  /** Its steps change what Play starts, so it is played after the others. */
  last?: boolean;
  /** From a new player's English menu: the names of buttons to press, and the labels of fields with what to type, or of switches. */
  steps: (string | RegExp | [label: string | RegExp, text: string | true])[];
}
