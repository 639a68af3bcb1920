import type { Records } from '../app/storage/envelope';
import type { Storage } from '../app/storage/saves';

/** A storage that goes with the page. Like IndexedDB it copies values and lists keys in order. */
export class MemoryStorage implements Storage {
  readonly records: Records = new Map();

  async read(prefix: string, limit?: number): Promise<[string, unknown][]> {
    const found = [...this.records].filter(([key]) => key.startsWith(prefix));
    return structuredClone(found.sort(([a], [b]) => (a < b ? -1 : 1)).slice(0, limit));
  }

  async write(writes: Records, expected: Records): Promise<boolean> {
    if ([...expected].some(([key, value]) => JSON.stringify(this.records.get(key)) !== JSON.stringify(value)))
      return false;
    this.take(writes);
    return true;
  }

  protected take(writes: Records): void {
    for (const [key, value] of structuredClone(writes)) {
      if (value === undefined) this.records.delete(key);
      else this.records.set(key, value);
    }
  }
}
