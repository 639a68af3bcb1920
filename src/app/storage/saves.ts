import { seal, unseal } from './envelope';
import { LIVE } from './records';

/** Values by key. In a write, `undefined` deletes. */
export type Records = Map<string, unknown>;

export interface Storage {
  read(prefix: string): Promise<[key: string, value: unknown][]>;
  /**
   * Writes all or nothing, and is on disk when it resolves. It writes nothing, and resolves to false, unless each key
   * of `expected` still holds that value.
   */
  write(writes: Records, expected: Records): Promise<boolean>;
}

/** `stale` means that another tab wrote first, and that nothing was written. */
export type Written = 'saved' | 'stale' | 'failed';

const ASIDE = 'aside/';
/** Changes with every write, so that a tab can tell whether anything was stored since it last looked. */
const REVISION = 'revision';

let lastStamp = 0;

/** Never the same twice, so that one record set aside does not replace another. */
function asideKey(key: string): string {
  lastStamp = Math.max(lastStamp + 1, Date.now());
  return `${ASIDE}${key}/${lastStamp}`;
}

/** Versioned, checked records over a storage that may fail and that other tabs share. */
export class Saves {
  /** The revision and `live/`, as this tab last read or wrote them. A write lands only if they are still so. */
  private known: Records = new Map();
  /** What the storage has not yet taken. It is read back from here, and offered again with the next write. */
  private readonly unsaved: Records = new Map();
  /** Records of unknown modes and kinds. They stay where they are, unless their key is needed. */
  private readonly foreign: Records = new Map();
  /** The record that `recall` read last, until this tab writes it or another tab writes anything. */
  private recalled: { key: string; data: Promise<unknown> } | undefined;
  /** After a failed read we cannot know what a write would destroy, so all stays in memory. */
  memoryOnly = false;
  onFault: (fault: 'storage' | 'damaged' | 'newer') => void = () => {};
  onSaved: () => void = () => {};

  constructor(private readonly storage: Storage) {}

  /** Whether the storage holds everything that was written. */
  get complete(): boolean {
    return !this.memoryOnly && this.unsaved.size === 0;
  }

  /** Reads `live/`, and makes it the basis of the next write. No write may be under way. */
  async load(): Promise<Records> {
    // The revision is read first. If another tab writes in between, the next write is stale, which is safe.
    const [revision, live, aside] = await Promise.all([this.stored(REVISION), this.stored(LIVE), this.aside()]);
    if (revision[0]?.[1] !== this.known.get(REVISION)) this.recalled = undefined;
    this.known = new Map([...revision, ...live]);
    const records = await this.open(this.withUnsaved(LIVE, live));
    return (await this.reclaim(aside)) ? this.load() : records;
  }

  /** The sound records whose keys start with `prefix`. */
  async read(prefix: string): Promise<Records> {
    return this.open(this.withUnsaved(prefix, await this.stored(prefix)));
  }

  /** One record as of the last `load`, read only once. A long list takes too long to read for each of its words. */
  async recall(key: string): Promise<unknown> {
    if (this.recalled?.key !== key) this.recalled = { key, data: this.read(key).then((records) => records.get(key)) };
    return this.recalled.data;
  }

  /** A write that fails stays in memory and is offered again with the next, unless it is `optional`. */
  write(writes: Records, optional = false): Promise<Written> {
    const sealed: Records = new Map();
    for (const [key, data] of writes) {
      if (this.foreign.has(key)) sealed.set(asideKey(key), this.foreign.get(key));
      sealed.set(key, seal(key, data));
      if (key === this.recalled?.key) this.recalled = undefined;
    }
    return this.commit(sealed, optional);
  }

  /** Writes a record that no decision depends on, so no other tab can make it stale. Tells whether it landed. */
  async put(key: string, data: unknown): Promise<boolean> {
    const writes = new Map([[key, seal(key, data)]]);
    if (this.memoryOnly) this.remember(writes);
    return !this.memoryOnly && this.storage.write(writes, new Map()).catch(() => false);
  }

  /** Every record that is set aside, as it was found. */
  aside(): Promise<[string, unknown][]> {
    return this.stored(ASIDE).then((stored) => [...this.withUnsaved(ASIDE, stored)]);
  }

  private async stored(prefix: string): Promise<[string, unknown][]> {
    try {
      return await this.storage.read(prefix);
    } catch {
      if (!this.memoryOnly) this.onFault('storage');
      this.memoryOnly = true;
      return [...this.known].filter(([key, value]) => key.startsWith(prefix) && value !== undefined);
    }
  }

  private withUnsaved(prefix: string, stored: [string, unknown][]): Records {
    const records = new Map(stored);
    for (const [key, value] of this.unsaved) {
      if (value === undefined) records.delete(key);
      else if (key.startsWith(prefix)) records.set(key, value);
    }
    return records;
  }

  private async open(stored: Records): Promise<Records> {
    const records: Records = new Map();
    for (const [key, value] of stored) {
      const opened = unseal(key, value);
      this.foreign.delete(key);
      if (typeof opened === 'object') records.set(key, opened.data);
      else if (opened === 'unknown') this.foreign.set(key, value);
      else await this.setAside(key, value, opened);
    }
    return records;
  }

  private async setAside(key: string, value: unknown, fault: 'damaged' | 'newer'): Promise<void> {
    this.onFault(fault);
    const move: Records = new Map([
      [key, undefined],
      [asideKey(key), value ?? null],
    ]);
    // The move lands only while the key holds this very value, so it cannot delete what another tab has written since.
    const moved = this.memoryOnly
      ? undefined
      : await this.storage.write(move, new Map([[key, value]])).catch(() => undefined);
    if (moved) this.known.delete(key);
    if (moved === undefined) this.remember(move);
  }

  /** Takes back the first record that a tab of an older release set aside only because it could not read it. */
  private async reclaim(aside: [string, unknown][]): Promise<boolean> {
    for (const [name, value] of aside) {
      const key = name.slice(ASIDE.length, name.lastIndexOf('/'));
      const opened = unseal(key, value);
      if (typeof opened !== 'object') continue;
      const { kind, data } = opened;
      const current = (await this.read(key)).get(key);
      if (this.foreign.has(key)) continue;
      const joined =
        current === undefined ? data : (kind.rejoin?.(current, data) ?? kind.merge(current, data, () => false));
      await this.commit(
        new Map([
          [key, seal(key, joined)],
          [name, undefined],
        ]),
        false,
      );
      return true;
    }
    return false;
  }

  private remember(writes: Records): void {
    for (const [key, value] of writes) this.unsaved.set(key, value);
  }

  private async commit(writes: Records, optional: boolean): Promise<Written> {
    if (this.memoryOnly) {
      this.remember(writes);
      return 'failed';
    }
    const batch = new Map([...this.unsaved, ...writes, [REVISION, crypto.getRandomValues(new Uint32Array(2)).join()]]);
    // Tabs of the first release keep no revision, so each record of `live/` is compared as well.
    const watched = [...batch.keys()].filter((key) => key === REVISION || key.startsWith(LIVE));
    const expected = new Map(watched.map((key) => [key, this.known.get(key)]));
    // The next write need not wait for this one: if this does not land, that one is stale too.
    for (const key of watched) this.known.set(key, batch.get(key));
    try {
      if (!(await this.storage.write(batch, expected))) return 'stale';
    } catch {
      if (optional) return 'failed';
      // A storage that keeps refusing is reported once, not at every move.
      if (this.unsaved.size === 0) this.onFault('storage');
      this.remember(writes);
      return 'failed';
    }
    for (const [key, value] of batch) if (this.unsaved.get(key) === value) this.unsaved.delete(key);
    this.onSaved();
    return 'saved';
  }
}
