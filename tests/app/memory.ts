import type { Storage, Writes } from '../../src/app/storage/saves';

/** A storage in memory. Like IndexedDB it copies values, lists keys in order, and takes a write whole or not at all. */
export class MemoryStorage implements Storage {
  readonly records: Map<string, unknown>;
  failReads = false;
  failWrites = false;
  /** How many writes were asked for, taken or not. */
  writes = 0;

  constructor(records: Record<string, unknown> = {}) {
    this.records = new Map(Object.entries(structuredClone(records)));
  }

  async read(prefix: string): Promise<[string, unknown][]> {
    if (this.failReads) throw new Error('The storage is blocked');
    const found = [...this.records].filter(([key]) => key.startsWith(prefix));
    return structuredClone(found.sort(([a], [b]) => (a < b ? -1 : 1)));
  }

  async write(writes: Writes): Promise<void> {
    this.writes += 1;
    if (this.failWrites) throw new Error('The storage is full');
    for (const [key, value] of structuredClone(writes)) {
      if (value === undefined) this.records.delete(key);
      else this.records.set(key, value);
    }
  }
}
