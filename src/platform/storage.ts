import { type IDBPDatabase, openDB } from 'idb';
import type { App } from '../app/app';
import { VERSION } from '../app/storage/envelope';
import type { Storage } from '../app/storage/saves';
import { isOver } from '../core/game';
import { finishingWrites } from './unfinished-writes';

const STORE = 'records';
/** Safari has been known to leave an open request unanswered. */
const PATIENCE_MS = 4000;
const RETRY_MS = 5000;

/** Named after the game's folder, so that two copies on one host keep their own saves. The page of one assignment names its own. */
export function storageName(): string {
  return `hangman:${document.documentElement.dataset.saves ?? new URL('.', location.href).pathname}`;
}

/** The database has the version of the format, so a tab of an older release can no longer open it. */
export function browserStorage(onOutdated: () => void): Storage {
  let connection: Promise<IDBPDatabase> | undefined;
  let outdated = false;

  const open = (): Promise<IDBPDatabase> =>
    Promise.race([
      openDB(storageName(), VERSION, {
        upgrade: (database, before) => void (before === 0 && database.createObjectStore(STORE)),
        blocking(_, later, event) {
          (event.target as IDBDatabase).close();
          if (later) onOutdated();
        },
      }).catch((error) => {
        outdated = error.name === 'VersionError';
        throw error;
      }),
      new Promise<never>((_, reject) => setTimeout(() => reject(new Error('Storage does not answer')), PATIENCE_MS)),
    ]);

  /** A connection can drop while the page is in the background, so a failure gets one more try on a new one. */
  async function using<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
    const used = connection ?? open();
    connection = used;
    try {
      return await work(await used);
    } catch {
      if (connection === used) {
        used.then((database) => database.close()).catch(() => {});
        connection = open();
      }
      return work(await connection);
    }
  }

  const write: Storage['write'] = (writes, expected) =>
    using(async (database) => {
      const transaction = database.transaction(STORE, 'readwrite', { durability: 'strict' });
      const { store, done } = transaction;
      let stale = false;
      const check = async ([key, value]: [string, unknown]): Promise<void> => {
        if (JSON.stringify(await store.get(key)) === JSON.stringify(value)) return;
        stale = true;
        throw new Error(`${key} has changed`);
      };
      const change = async ([key, value]: [string, unknown]): Promise<unknown> =>
        value === undefined ? store.delete(key) : store.put(value, key);
      // The writes do not wait for the checks, so a page that is closing needs no second round trip to save a move.
      const requests = [...[...expected].map(check), ...[...writes].map(change)];
      try {
        await Promise.all([done, ...requests]);
        return true;
      } catch (error) {
        // A failed check, or a request that throws at once, does not abort the transaction by itself.
        if (!transaction.error) transaction.abort();
        if (stale) return false;
        throw error;
      }
    });

  return {
    get outdated() {
      return outdated;
    },
    read: (prefix, limit) =>
      using(async (database) => {
        const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
        const { store, done } = database.transaction(STORE);
        // A failure reaches the requests too. Waiting for the end as well would cost a frame during an animation.
        done.catch(() => {});
        const [keys, values] = await Promise.all([store.getAllKeys(range, limit), store.getAll(range, limit)]);
        return keys.map((key, index): [string, unknown] => [String(key), values[index]]);
      }),
    write: finishingWrites(write, `${storageName()}unfinished`),
  };
}

/** While anything waits in memory, looks now and then whether the storage works again. */
export function retryStorage(app: App): void {
  const { saves } = app.world;
  let timer = 0;
  const retry = async (): Promise<void> => {
    // A storage that hangs would hold up the player's moves, so it is asked outside their queue first.
    if (await saves.answers()) await app.dispatch({ type: 'refresh' });
    timer = 0;
    watch();
  };
  const watch = (): void => {
    if (!saves.complete && !timer) timer = window.setTimeout(retry, RETRY_MS);
  };
  app.subscribe(watch);
  watch();
}

/**
 * Asks the browser not to clear the saves. Firefox puts the question to the player, so it is asked at the menu, and
 * only once there is something to lose.
 */
export function askToPersist(app: App): void {
  const stop = app.subscribe(({ activeSlot, games }) => {
    if (activeSlot !== 'menu' || !Object.values(games).some(isOver)) return;
    stop();
    navigator.storage?.persist?.().catch(() => {});
  });
}
