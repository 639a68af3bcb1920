import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Sample } from '../../src/modes/shared/sample';

const MODES = join(import.meta.dirname, '../../src/modes');

/** The file of this name from each mode's folder that has one, or from `only` that folder. */
export function fromEachMode<T>(file: string, only?: string): Promise<T[]> {
  const paths = (only ? [only] : readdirSync(MODES)).map((name) => join(MODES, name, file));
  return Promise.all(paths.filter(existsSync).map((path) => import(/* @vite-ignore */ pathToFileURL(path).href)));
}

/** Every way into every mode. */
export const SAMPLES: Sample[] = (await fromEachMode<{ samples: Sample[] }>('samples.ts'))
  .flatMap(({ samples }) => samples)
  .sort((a, b) => Number(a.last ?? 0) - Number(b.last ?? 0));
