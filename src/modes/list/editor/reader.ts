import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Jobs } from './reader.worker';

/** `failed` means that the code for the job could not be loaded. */
export type JobResult<Job extends keyof Jobs> = Awaited<ReturnType<Jobs[Job]>> | 'failed';

/** What a job gave, if it ran and the list was sound. */
export function successOf<T extends { ok: boolean }>(result: T | 'failed' | undefined): (T & { ok: true }) | undefined {
  return result !== 'failed' && result?.ok ? (result as T & { ok: true }) : undefined;
}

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

  run<Job extends keyof Jobs>(job: Job, ...args: Parameters<Jobs[Job]>): Promise<JobResult<Job>> {
    const done = this.queue.then(() => this.ask(job, args).catch(() => 'failed'));
    this.queue = done;
    return done as Promise<JobResult<Job>>;
  }

  /** Resolves when the jobs that were asked for so far are done. */
  idle(): Promise<unknown> {
    return this.queue;
  }

  private async ask(job: keyof Jobs, args: unknown[]): Promise<unknown> {
    const worker = this.start();
    const outcome = await new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = () => resolve(undefined);
      worker.postMessage([job, args]);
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
    void navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage({ type: 'KEEP_FOR_LISTS' }));
    return () => reader.stop();
  }, [reader]);
  return reader;
}

/** Runs a job once it has stayed the same for `pause` ms. `fresh` is false while the outcome is that of an earlier one. */
export function useJob<T>(
  reader: Reader,
  job: (() => Promise<T>) | undefined,
  pause: number,
): { outcome: T | undefined; fresh: boolean } {
  const [done, setDone] = useState<{ job: unknown; outcome: T }>();
  useEffect(() => {
    if (!job) return setDone(undefined);
    let wanted = true;
    const run = async (): Promise<void> => {
      await reader.idle();
      const outcome = wanted ? await job() : undefined;
      if (outcome && wanted) setDone({ job, outcome });
    };
    const timer = setTimeout(run, pause);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [reader, job]);
  return job ? { outcome: done?.outcome, fresh: done?.job === job } : { outcome: undefined, fresh: true };
}
