import * as v from 'valibot';
import { migrate, VERSION, versionOf } from './migrations';
import { type Kind, kindOf } from './records';

const envelope = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)), data: v.optional(v.unknown()) });

export type Unsealed = { data: unknown; kind: Kind } | 'unknown' | 'damaged' | 'newer';

/** A record as it is stored: its data with the version of its format. */
export function seal(key: string, data: unknown): unknown {
  return data === undefined ? undefined : { version: versionOf(key), data };
}

/** Brings a stored record up to this version and checks it. */
export function unseal(key: string, stored: unknown): Unsealed {
  if (!v.is(envelope, stored)) return 'damaged';
  const data = migrate(key, stored.data, stored.version);
  const kind = kindOf(key, data);
  if (!kind) return 'unknown';
  if (stored.version > VERSION) return 'newer';
  const checked = v.safeParse(kind.schema, data);
  return checked.success ? { data: checked.output, kind } : 'damaged';
}
