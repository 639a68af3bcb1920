/** The version of saves, of back-ups and of the database. `src/migrations` leads up to it. */
export const VERSION = 4;

/** Values by key. In a write, `undefined` deletes. */
export type Records = Map<string, unknown>;

/** A record as it is stored. */
export interface Envelope {
  version: number;
  data: unknown;
}

export function seal(data: unknown): Envelope | undefined {
  return data === undefined ? undefined : { version: VERSION, data };
}

/** The data of a stored value, if that is a record of this version. */
export function unseal(stored: unknown): unknown {
  return Object(stored).version === VERSION ? Object(stored).data : undefined;
}

export function isOlder(stored: unknown): stored is Envelope {
  const { version } = Object(stored);
  return Number.isInteger(version) && version >= 1 && version < VERSION;
}
