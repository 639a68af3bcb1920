import type { Records } from '../../src/app/storage/envelope';
import { MemoryStorage as SoundStorage } from '../../src/platform/memory';

/** A storage in memory that can be made to fail. It takes a write whole or not at all. */
export class MemoryStorage extends SoundStorage {
  failReads = false;
  failWrites = false;
  /** In characters of JSON. */
  quota: number | undefined;
  /** How many writes were asked for, taken or not. */
  writes = 0;

  constructor(records: Record<string, unknown> = {}) {
    super();
    for (const [key, value] of Object.entries(structuredClone(records))) this.records.set(key, value);
  }

  override async read(prefix: string, limit?: number): Promise<[string, unknown][]> {
    if (this.failReads) throw new Error('The storage is blocked');
    return super.read(prefix, limit);
  }

  override write(writes: Records, expected: Records): Promise<boolean> {
    this.writes += 1;
    return super.write(writes, expected);
  }

  protected override take(writes: Records): void {
    const outgrows =
      this.quota !== undefined && JSON.stringify([...new Map([...this.records, ...writes])]).length > this.quota;
    if (this.failWrites || outgrows) throw new Error('The storage is full');
    super.take(writes);
  }
}
