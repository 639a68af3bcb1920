import { strToU8 } from 'fflate';
import { pick, type Random } from '../../src/core/random';

/** A mutated input can be used, or is refused with a reason. */
export type Ending = 'valid' | 'explained';

const INSERTS = [...'",;\t\n\r\0<&#|İßςŉאक\u0301\u200d\ufeff😀', ' - ', '1. ', '__proto__'].map((text) =>
  strToU8(text),
);
const ODD_VALUES: unknown[] = [
  ...[undefined, null, true, false, [], {}, [[]], ['a'], { type: 'hint' }],
  ...[0, 1, 2, -1, 0.5, 13, 1e6, 1e300, Number.MAX_SAFE_INTEGER, Number.NaN, Number.POSITIVE_INFINITY],
  ...['', ' ', 'a', 'İ', '\u0301', '\ud800', '😀', 'a'.repeat(300), '__proto__', 'constructor', 'pt_BR', 'tr'],
  ...['menu', 'play', 'arcade', 'daily', 'class', 'guess', 'give-up', 'hard'],
];

/** One to four insertions, cuts or overwrites. */
export function mutatedBytes(original: Uint8Array, random: Random): Uint8Array {
  let bytes = original;
  for (let edits = 1 + Math.floor(random() * 4); edits > 0; edits--) {
    const at = Math.floor(random() * bytes.length);
    const inserted = pick([[], [Math.floor(random() * 256)], pick(INSERTS, random), bytes.slice(at, at + 9)], random);
    const rest = bytes.subarray(at + pick([0, 0, 1, 1, 7], random));
    bytes = new Uint8Array(Buffer.concat([bytes.subarray(0, at), Uint8Array.from(inserted), rest]));
  }
  return bytes;
}

/** A copy with one part, at any depth, changed. Most broken bytes stop at the parser; these reach what lies behind. */
export function mutatedValue(value: unknown, random: Random): unknown {
  if (typeof value === 'string' && random() < 0.4) {
    return Buffer.from(mutatedBytes(strToU8(value), random)).toString();
  }
  const parts = typeof value === 'object' && value ? Object.entries(value) : [];
  if (parts.length === 0 || random() < 0.05) return ODD_VALUES[Math.floor(random() * ODD_VALUES.length)];
  const [key, part] = pick(parts, random);
  return Object.assign(Array.isArray(value) ? [...value] : { ...(value as object) }, {
    [key]: mutatedValue(part, random),
  });
}
