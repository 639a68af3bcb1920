import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Source } from '../../app/storage/unsaved-edits';
import type { ReadOptions } from '../../lists/options';
import type { Failure, Reading } from '../../lists/reading';

/** A pause in typing this long starts the reading. */
const SETTLE_MS = 150;

/** `failed` means that the code for reading it could not be loaded. */
export type Outcome = Reading | Failure | 'failed';

/** Reads lists in a worker, one at a time. */
export class Reader {
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  start(): Worker {
    if (!this.worker) {
      this.worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
      this.worker.addEventListener('error', () => this.stop());
    }
    return this.worker;
  }

  stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  /** Gives nothing if the list is no longer `wanted` when its turn comes. */
  read(source: Source, options: ReadOptions, wanted: () => boolean): Promise<Outcome | undefined> {
    const read = this.queue.then(() =>
      wanted() ? this.ask(source, options).catch(() => 'failed' as const) : undefined,
    );
    this.queue = read;
    return read;
  }

  private async ask(source: Source, options: ReadOptions): Promise<Outcome> {
    const input = typeof source === 'string' ? source : source.bytes;
    const worker = this.start();
    const outcome = await new Promise<Reading | Failure | undefined>((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = () => resolve(undefined);
      worker.postMessage([input, options]);
    });
    // A worker remembers a script that it failed to load, so the next try needs a new one.
    if (!outcome) this.stop();
    return outcome ?? 'failed';
  }
}

/** A reader that is ready for as long as the component is shown. */
export function useReader(): Reader {
  const reader = useMemo(() => new Reader(), []);
  useEffect(() => {
    reader.start();
    return () => reader.stop();
  }, [reader]);
  return reader;
}

/** `fresh` is false while the outcome is that of an earlier input. */
export function useReading(
  reader: Reader,
  source: Source,
  options: ReadOptions,
): { outcome: Outcome | undefined; fresh: boolean } {
  const [done, setDone] = useState<{ source: Source; options: ReadOptions; outcome: Outcome }>();
  const empty = typeof source === 'string' && !source.trim();
  useEffect(() => {
    if (empty) return;
    let wanted = true;
    const read = async (): Promise<void> => {
      const outcome = await reader.read(source, options, () => wanted);
      if (outcome && wanted) setDone({ source, options, outcome });
    };
    const timer = setTimeout(read, typeof source === 'string' ? SETTLE_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [reader, source, options, empty]);
  return empty
    ? { outcome: undefined, fresh: true }
    : { outcome: done?.outcome, fresh: done?.source === source && done.options === options };
}
