import { Problem } from './problem';
import type { Fault } from './state';

/** How Chromium, Firefox and Safari word a script that could not be fetched, and Vite a style sheet. */
const NOT_FETCHED = /dynamically imported module|module script failed|JavaScript MIME type|preload CSS/i;

export function faultOf(error: unknown): Fault {
  if (error instanceof Problem) return { type: error.type, detail: error.detail };
  if (NOT_FETCHED.test(String(error))) return { type: 'loading' };
  console.warn(error);
  return { type: 'unexpected', detail: String(error) };
}

/** Whether a fault is about one attempt, so that the next attempt to succeed ends it. The others are about the saves. */
export function isPassing(fault: Fault | undefined): boolean {
  return (
    fault !== undefined &&
    !['storage', 'cleared', 'damaged', 'outdated', 'noPlatform', 'platformRefused'].includes(fault.type)
  );
}
