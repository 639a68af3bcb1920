import { useEffect, useState } from 'preact/hooks';
import { LIST_LIMITS, type ReadOptions } from '../../lists/options';
import type { Failure, Reading } from '../../lists/reading';

/** A pause in typing this long starts the reading. */
const SETTLE_MS = 150;

type Source = File | string;
export type Outcome = Reading | Failure | 'failed';

/** Reads a list off the main thread. `fresh` is false while the outcome is that of an earlier input. */
export function useReading(source: Source, options: ReadOptions): { outcome: Outcome | undefined; fresh: boolean } {
  const [done, setDone] = useState<{ source: Source; options: ReadOptions; outcome: Outcome }>();
  const empty = typeof source === 'string' && !source.trim();
  useEffect(() => {
    if (empty) return;
    let worker: Worker | undefined;
    const finish = (outcome: Outcome = 'failed'): void => {
      worker?.terminate();
      setDone({ source, options, outcome });
    };
    const read = async (): Promise<void> => {
      if (source instanceof File && source.size > LIST_LIMITS.bytes) return finish({ ok: false, problem: 'too-big' });
      worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
      worker.onmessage = ({ data }) => finish(data);
      worker.onerror = () => finish();
      worker.postMessage([source instanceof File ? new Uint8Array(await source.arrayBuffer()) : source, options]);
    };
    const timer = setTimeout(() => read().catch(() => finish()), source instanceof File ? 0 : SETTLE_MS);
    return () => {
      clearTimeout(timer);
      worker?.terminate();
    };
  }, [source, options, empty]);
  return empty
    ? { outcome: undefined, fresh: true }
    : { outcome: done?.outcome, fresh: done?.source === source && done.options === options };
}
