import type { Records } from '../app/storage/envelope';
import type { Storage } from '../app/storage/saves';

/** In JSON a deletion is then a row with no value, where a pair would turn it into `null`. */
type Row = { key: string; value?: unknown };
type Write = [writes: Row[], expected: Row[]];

const rowsOf = (records: Records): Row[] => [...records].map(([key, value]) => ({ key, value }));
const recordsOf = (rows: Row[]): Records => new Map(rows.map(({ key, value }) => [key, value]));

/**
 * A move is shown before it is on disk, and a browser drops the writes of a page that closes. So a closing page leaves
 * them in local storage, which takes them at once, and another tab or the next visit makes them again. Each says what it
 * expects to find, so one that has landed, or been overtaken, changes nothing.
 */
export function finishingWrites(write: Storage['write'], note: string): Storage['write'] {
  const underWay = new Set<Records[]>();
  const watched: Storage['write'] = (writes, expected) => {
    const both = [writes, expected];
    if (expected.size > 0) underWay.add(both);
    return write(writes, expected).finally(() => underWay.delete(both));
  };

  async function leave(): Promise<void> {
    if (underWay.size > 0) localStorage.setItem(note, JSON.stringify([...underWay].map((both) => both.map(rowsOf))));
  }

  async function finish(): Promise<void> {
    const left = localStorage.getItem(note);
    if (!left) return;
    // The database keeps the order in which it is asked, so the first read of this page sees them all.
    await Promise.all(
      JSON.parse(left).map(([writes, expected]: Write) => watched(recordsOf(writes), recordsOf(expected))),
    );
    if (localStorage.getItem(note) === left) localStorage.removeItem(note);
  }

  // Local storage may be blocked or full, and the game works without it.
  const quietly = (work: () => Promise<void>): void => void work().catch(() => {});
  addEventListener('pagehide', () => quietly(leave));
  addEventListener('storage', () => quietly(finish));
  quietly(finish);
  return watched;
}
