import { existsSync, readdirSync } from 'node:fs';
import type { Sample } from '../../src/modes/shared/sample';

const MODES = new URL('../../src/modes/', import.meta.url);

/** The file of this name from each mode's folder that has one. */
export function fromEachMode<T>(file: string): Promise<T[]> {
  const urls = readdirSync(MODES).map((name) => new URL(`${name}/${file}`, MODES));
  return Promise.all(urls.filter(existsSync).map(({ href }) => import(/* @vite-ignore */ href)));
}

/** Every way into every mode. */
export const SAMPLES: Sample[] = (await fromEachMode<{ samples: Sample[] }>('samples.ts'))
  .flatMap(({ samples }) => samples)
  .sort((a, b) => Number(a.last ?? 0) - Number(b.last ?? 0));
