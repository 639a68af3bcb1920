import { existsSync, readdirSync } from 'node:fs';
import type { Sample } from '../../src/modes/shared/sample';

const MODES = new URL('../../src/modes/', import.meta.url);
const folders = readdirSync(MODES).filter((name) => existsSync(new URL(`${name}/samples.ts`, MODES)));

/** Every way into every mode. */
export const SAMPLES: Sample[] = (
  await Promise.all(folders.map((name) => import(`../../src/modes/${name}/samples.ts`)))
)
  .flatMap(({ samples }): Sample[] => samples)
  .sort((a, b) => Number(a.last ?? 0) - Number(b.last ?? 0));
