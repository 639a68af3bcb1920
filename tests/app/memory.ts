import type { Records } from '../../src/app/storage/envelope';
import type { Storage } from '../../src/app/storage/saves';

/** A storage in memory. Like IndexedDB it copies values, lists keys in order, and takes a write whole or not at all. */
export class MemoryStorage implements Storage {
  readonly records: Map<string, unknown>;
  failReads = false;
  failWrites = false;
  /** In characters of JSON. */
  quota: number | undefined;
  /** How many writes were asked for, taken or not. */
  writes = 0;

  constructor(records: Record<string, unknown> = {}) {
    this.records = new Map(Object.entries(structuredClone(records)));
  }

  async read(prefix: string, limit?: number): Promise<[string, unknown][]> {
    if (this.failReads) throw new Error('The storage is blocked');
    const found = [...this.records].filter(([key]) => key.startsWith(prefix));
    return structuredClone(found.sort(([a], [b]) => (a < b ? -1 : 1)).slice(0, limit));
  }

  async write(writes: Records, expected: Records): Promise<boolean> {
    this.writes += 1;
    if ([...expected].some(([key, value]) => JSON.stringify(this.records.get(key)) !== JSON.stringify(value)))
      return false;
    if (this.failWrites || this.outgrows(writes)) throw new Error('The storage is full');
    for (const [key, value] of structuredClone(writes)) {
      if (value === undefined) this.records.delete(key);
      else this.records.set(key, value);
    }
    return true;
  }

  private outgrows(writes: Records): boolean {
    return this.quota !== undefined && JSON.stringify([...new Map([...this.records, ...writes])]).length > this.quota;
  }
}
