import * as v from 'valibot';
import type { Fault } from '../state';

export const SAVE_VERSION = 1;

/** Keys and their new values. `undefined` deletes. */
export type Writes = Map<string, unknown>;

/** A key-value store. A write is all or nothing, and is on disk when it resolves. */
export interface Storage {
  read(prefix: string): Promise<[key: string, value: unknown][]>;
  write(writes: Writes): Promise<void>;
}

const ASIDE = 'aside/';
const envelope = v.object({ version: v.number(), data: v.optional(v.unknown()) });

let lastStamp = 0;

/** The time, but never the same twice, so that one record set aside does not replace another. */
function stamp(): number {
  lastStamp = Math.max(lastStamp + 1, Date.now());
  return lastStamp;
}

/** Versioned, checked records over a storage that may fail. Nothing that cannot be read is ever overwritten. */
export class Saves {
  /** What the storage has not yet taken. It is read back from here, and offered again with the next write. */
  private readonly unsaved: Writes = new Map();
  /** After a failed read we cannot know what a write would destroy. */
  blind = false;
  /** A storage that keeps refusing is reported once, not at every move. */
  private refusing = false;
  /** Writes made while a read is under way, which that read may have missed. */
  private readonly readers = new Set<Writes>();
  onFault: (fault: Fault) => void = () => {};

  constructor(private readonly storage: Storage) {}

  /** The valid records under a prefix, by the rest of their key. Others are moved aside, untouched. */
  async read<T>(prefix: string, schemaFor: (name: string) => v.GenericSchema<T> | undefined): Promise<Map<string, T>> {
    const records = new Map<string, T>();
    const aside: Writes = new Map();
    // Nothing may be awaited between the read and the move aside, or a write in between would be deleted.
    for (const [key, stored] of await this.raw(prefix)) {
      const name = key.slice(prefix.length);
      const schema = schemaFor(name);
      const { version, data } = v.is(envelope, stored) ? stored : { version: 0, data: undefined };
      const checked = schema && version === SAVE_VERSION ? v.safeParse(schema, data) : undefined;
      if (checked?.success) {
        records.set(name, checked.output);
        continue;
      }
      aside.set(key, undefined).set(`${ASIDE}${key}/${stamp()}`, stored ?? null);
      this.onFault(version > SAVE_VERSION ? 'newer' : 'damaged');
    }
    if (aside.size > 0) await this.commit(aside);
    return records;
  }

  /** Resolves to whether the storage took it. */
  write(writes: Writes): Promise<boolean> {
    const wrap = (data: unknown): unknown => (data === undefined ? undefined : { version: SAVE_VERSION, data });
    return this.commit(new Map([...writes].map(([key, data]) => [key, wrap(data)])));
  }

  /** Every record that was ever set aside, as it was found. */
  aside(): Promise<[string, unknown][]> {
    return this.raw(ASIDE);
  }

  private async raw(prefix: string): Promise<[string, unknown][]> {
    const pending = new Map(this.unsaved);
    this.readers.add(pending);
    const stored = await this.storage.read(prefix).catch(() => {
      this.blind = true;
      this.onFault('storage');
      return [];
    });
    this.readers.delete(pending);
    const records = new Map(stored);
    for (const [key, value] of pending) {
      if (value === undefined) records.delete(key);
      else if (key.startsWith(prefix)) records.set(key, value);
    }
    return [...records];
  }

  private async commit(writes: Writes): Promise<boolean> {
    for (const pending of [this.unsaved, ...this.readers]) for (const [key, value] of writes) pending.set(key, value);
    if (this.blind) return false;
    const batch = new Map(this.unsaved);
    try {
      await this.storage.write(batch);
    } catch {
      if (!this.refusing) this.onFault('storage');
      this.refusing = true;
      return false;
    }
    this.refusing = false;
    for (const [key, value] of batch) if (this.unsaved.get(key) === value) this.unsaved.delete(key);
    return true;
  }
}
