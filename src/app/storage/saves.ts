import type { ModeLoader } from '../loader';
import { isOlder, type Records, seal, unseal } from './envelope';
import { ASIDE, DEVICE, FIRST_PLAYER, homeOf, LIVE, ownedBy } from './keys';
import { checked, kindOf, rejoined } from './records';

export interface Storage {
  /** In the order of their keys, and no more than `limit`. */
  read(prefix: string, limit?: number): Promise<[key: string, value: unknown][]>;
  /**
   * Writes all or nothing, and is on disk when it resolves. It writes nothing, and resolves to false, unless each key
   * of `expected` still holds that value.
   */
  write(writes: Records, expected: Records): Promise<boolean>;
  /** Whether a later version of the game has taken the storage over, so that every read and write fails. */
  readonly outdated?: boolean;
}

/** `stale` means that another tab wrote first, and that nothing was written. */
export type Written = 'saved' | 'stale' | 'failed';

/** Changes with every write, so that a tab can tell whether anything was stored since it last looked. */
const REVISION = 'revision';

const newRevision = (): string => crypto.getRandomValues(new Uint32Array(2)).join();

let lastStamp = 0;

/** Never the same twice, so that one record set aside does not replace another. */
function asideKey(key: string): string {
  lastStamp = Math.max(lastStamp + 1, Date.now());
  return `${ASIDE}${key}/${lastStamp}`;
}

/** Versioned, checked records over a storage that may fail and that other tabs share. */
export class Saves {
  /** As this tab last read or wrote it. A write lands only if it is still so. */
  private revision: unknown;
  /** The latest revision that is known to have been stored. At first it is like none that could be. */
  private confirmed: unknown = Symbol();
  /** The home of the player whose `live/` is read. */
  private home = homeOf(FIRST_PLAYER);
  /** Her `live/` and `device/` as this tab last read or wrote them, to go on with if the storage stops answering. */
  private live: Records = new Map();
  /** What the storage has not yet taken. It is read back from here, and offered again with the next write. */
  private readonly unsaved: Records = new Map();
  private upgrading: Promise<void> | undefined;
  /** The record that `recall` read last, until this tab writes it or another tab writes anything. */
  private recalled: { key: string; data: Promise<unknown> } | undefined;
  /** After a failed read we cannot know what a write would destroy, so all stays in memory until a `load` succeeds. */
  memoryOnly = false;
  onFault: (fault: 'storage' | 'cleared' | 'damaged' | 'outdated') => void = () => {};
  onSaved: () => void = () => {};

  constructor(
    private readonly storage: Storage,
    private readonly modes: ModeLoader,
  ) {}

  /** Whether the storage holds everything that was written. */
  get complete(): boolean {
    return !this.memoryOnly && this.unsaved.size === 0;
  }

  /**
   * Reads `device/` and a player's `live/`, and makes them the basis of the next write. Whatever waits in memory is
   * offered to the storage again. No write may be under way.
   */
  async load(player = FIRST_PLAYER): Promise<Records> {
    this.home = homeOf(player);
    const [held, { live, confirmed }] = [new Map(this.unsaved), this];
    try {
      await this.readLive();
      this.memoryOnly = false;
      if (this.confirmed !== confirmed) await this.rejoin(held, live);
    } catch {
      [this.live, this.confirmed] = [live, confirmed];
      this.remember(held);
      this.giveUp();
    }
    const records = await this.checkAgain();
    if (this.unsaved.size > 0 && (await this.write(new Map())) === 'failed') this.revision = this.confirmed;
    return records;
  }

  /** Whether the storage answers a read. */
  answers(): Promise<boolean> {
    return this.storage.read(REVISION).then(Boolean, () => false);
  }

  /** The records of the last `load`, checked by the modes that are loaded now. */
  checkAgain(): Promise<Records> {
    return this.open(this.liveWithUnsaved());
  }

  /** The sound records whose keys start with `prefix`. If the storage fails, they are only those in memory. */
  async read(prefix: string, limit?: number): Promise<Records> {
    const stored = this.withUnsaved(prefix, await this.stored(prefix, limit));
    if (!this.memoryOnly && (await this.upgraded(stored).catch(() => this.giveUp()))) return this.read(prefix, limit);
    // They may belong to a mode that has not loaded, and must not be taken for damaged.
    if ([...stored].some(([key, value]) => !kindOf(this.modes, key, unseal(value)))) await this.modes.load();
    return this.open(stored);
  }

  /** The same among a player's records, with keys that leave out her home. */
  async readOwn(player: string, prefix: string, limit?: number): Promise<Records> {
    return ownedBy(player, await this.read(homeOf(player) + prefix, limit));
  }

  /** One record as of the last `load`, read only once. A long list takes too long to read for each of its words. */
  async recall(key: string): Promise<unknown> {
    if (this.recalled?.key !== key) this.recalled = { key, data: this.read(key).then((records) => records.get(key)) };
    return this.recalled.data;
  }

  /** A write that fails stays in memory and is offered again with the next, unless it is `optional`. */
  async write(writes: Records, optional = false): Promise<Written> {
    const sealed = new Map([...writes].map(([key, data]) => [key, seal(data)]));
    if (this.recalled && writes.has(this.recalled.key)) this.recalled = undefined;
    if (this.memoryOnly) {
      if (!optional) this.remember(sealed);
      return 'failed';
    }
    const expected = new Map([[REVISION, this.revision]]);
    // The next write need not wait for this one: if this does not land, that one is stale too.
    this.revision = newRevision();
    const batch = new Map([...this.unsaved, ...sealed, [REVISION, this.revision]]);
    try {
      if (!(await this.storage.write(batch, expected))) return 'stale';
    } catch {
      if (optional) return 'failed';
      this.keepUnsaved(sealed);
      return 'failed';
    }
    for (const [key, value] of batch) {
      if (this.unsaved.get(key) === value) this.unsaved.delete(key);
      if (value === undefined) this.live.delete(key);
      else if (this.isLive(key)) this.live.set(key, value);
    }
    this.confirmed = batch.get(REVISION);
    this.onSaved();
    return 'saved';
  }

  /** Writes a record that no decision depends on, so no other tab can make it stale. Tells whether it landed. */
  async put(key: string, data: unknown): Promise<boolean> {
    return this.storage.write(new Map([[key, seal(data)]]), new Map()).catch(() => false);
  }

  /** Every record that is set aside, as it was found. */
  aside(): Promise<[string, unknown][]> {
    return this.stored(ASIDE).then((stored) => [...this.withUnsaved(ASIDE, stored)]);
  }

  private async readLive(): Promise<void> {
    // The revision is read first. If another tab writes in between, the next write is stale, which is safe.
    const [stamps = [], ...parts] = await Promise.all(
      [REVISION, DEVICE, this.home + LIVE].map((prefix) => this.storage.read(prefix)),
    );
    const [[stamp], live] = [stamps, parts.flat()];
    const revision = stamp?.[1];
    if (!stamp && live.length === 0 && this.live.size > 0) await this.keepWhatWasCleared();
    else if (revision !== this.confirmed) this.unsaved.clear();
    if (revision !== this.confirmed || this.memoryOnly) this.recalled = undefined;
    [this.revision, this.confirmed, this.live] = [revision, revision, new Map(live)];
    if (await this.upgraded(this.liveWithUnsaved())) await this.readLive();
  }

  private isLive(key: string): boolean {
    return key.startsWith(this.home + LIVE) || key.startsWith(DEVICE);
  }

  private liveWithUnsaved(): Records {
    return new Map([...this.withUnsaved('', [...this.live])].filter(([key]) => this.isLive(key)));
  }

  private async keepWhatWasCleared(): Promise<void> {
    const inUse = this.recalled ? [[this.recalled.key, seal(await this.recalled.data)] as const] : [];
    this.remember(new Map([...this.live, ...inUse, ...this.unsaved]));
    this.onFault('cleared');
  }

  /** What was `held` in memory was made when `base` was stored. It must not wipe out what this tab had not seen. */
  private async rejoin(held: Records, base: Records): Promise<void> {
    for (const [key, value] of held) {
      const [found] = (await this.storage.read(key)).filter(([other]) => other === key);
      const unseen = found && JSON.stringify(found[1]) !== JSON.stringify(base.get(key));
      const stored = unseen && (await this.read(key)).get(key);
      this.unsaved.set(key, stored ? seal(rejoined(this.modes, key, stored, unseal(value))) : value);
    }
  }

  private async stored(prefix: string, limit?: number): Promise<[string, unknown][]> {
    try {
      return await this.storage.read(prefix, limit);
    } catch {
      this.giveUp();
      return [...this.live].filter(([key]) => key.startsWith(prefix));
    }
  }

  private giveUp(): void {
    if (!this.memoryOnly) this.onFault(this.storage.outdated ? 'outdated' : 'storage');
    this.memoryOnly = true;
  }

  /** If any of these records is of an older version, brings the whole storage up to this one, and resolves to true. */
  private async upgraded(stored: Records): Promise<boolean> {
    if (![...stored.values()].some(isOlder)) return false;
    this.upgrading ??= this.upgrade().finally(() => {
      this.upgrading = undefined;
    });
    await this.upgrading;
    return true;
  }

  /** It is one write, so an upgrade that is cut short changes nothing, and the next read starts it again. */
  private async upgrade(): Promise<void> {
    const [{ upgradeOf }, all] = await Promise.all([import('./upgrade'), this.storage.read('')]);
    const stored = this.withUnsaved('', all);
    const writes = await upgradeOf(stored, this.modes);
    await this.storage
      .write(new Map([...writes, [REVISION, newRevision()]]), new Map([[REVISION, stored.get(REVISION)]]))
      .catch(() => this.keepUnsaved(writes));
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
      // An older record is left only where the upgrade could not run, and waits for it.
      if (isOlder(value)) continue;
      const data = checked(this.modes, key, unseal(value));
      if (data === undefined) await this.setAside(key, value);
      else records.set(key, data);
    }
    return records;
  }

  private async setAside(key: string, value: unknown): Promise<void> {
    this.onFault('damaged');
    const move: Records = new Map([
      [key, undefined],
      [asideKey(key), value ?? null],
    ]);
    // The move lands only while the key holds this very value, so it cannot delete what another tab has written since.
    const moved = this.memoryOnly
      ? undefined
      : await this.storage.write(move, new Map([[key, value]])).catch(() => undefined);
    if (moved !== undefined) this.live.delete(key);
    if (moved === undefined) this.remember(move);
  }

  private keepUnsaved(writes: Records): void {
    if (this.storage.outdated) this.giveUp();
    // A storage that keeps refusing is reported once, not at every move.
    else if (this.unsaved.size === 0) this.onFault('storage');
    this.remember(writes);
  }

  private remember(writes: Records): void {
    for (const [key, value] of writes) this.unsaved.set(key, value);
  }
}
