// Writes what `build` has made. It replaces only what an earlier `build` wrote, and writes all or nothing.
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { tidy } from '../core/alphabet';
import { EDITION_FILE } from '../editions/edition';
import { isAssignmentPage } from '../editions/page';
import { MAKER, MANIFEST } from '../editions/scorm';
import { Complaint } from './output';
import type { Files } from './site';

/** With `/` between their parts, on any system. */
export function filesUnder(folder: string): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return names.filter((name) => !statSync(join(folder, name)).isDirectory()).map((name) => name.replaceAll('\\', '/'));
}

/** An earlier site has a file that its build did not write. */
class Stranger extends Error {}

function isSite(names: string[], edition: Uint8Array | undefined): boolean {
  const { files } = JSON.parse(strFromU8(edition ?? new Uint8Array()));
  const stranger = names.find((name) => !files.includes(name));
  if (stranger) throw new Stranger(stranger);
  return true;
}

/** Whether what is at a path is an earlier build of the same kind, and nothing more. Each may throw if it is not. */
export const EARLIER = {
  html: (path: string): boolean => isAssignmentPage(readFileSync(path, 'utf8')),
  scorm: (path: string): boolean =>
    strFromU8(unzipSync(readFileSync(path))[MANIFEST] ?? new Uint8Array()).includes(`identifier="${MAKER}`),
  zippedSite(path: string): boolean {
    const files = unzipSync(readFileSync(path));
    return isSite(Object.keys(files), files[EDITION_FILE]);
  },
  site: (path: string): boolean =>
    readdirSync(path).length === 0 || isSite(filesUnder(path), readFileSync(join(path, EDITION_FILE))),
};

export function checkFree(out: string, isEarlier: (path: string) => boolean): void {
  let [free, which] = [false, ''];
  try {
    free = !statSync(out, { throwIfNoEntry: false }) || isEarlier(out);
  } catch (error) {
    // What cannot be read as an earlier build is something else.
    if (error instanceof Stranger) which = ` (${tidy(error.message)})`;
  }
  if (!free) throw new Complaint(`${out} holds something else${which}, so nothing was written. Choose another --out.`);
}

/** It is made beside its place and then moved there, so that a failure leaves no half of it. */
export function write(out: string, made: Uint8Array | Files): void {
  const path = resolve(out);
  let scratch: string | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    scratch = mkdtempSync(join(dirname(path), `.${basename(path)}-`));
    const fresh = join(scratch, 'new');
    for (const [name, bytes] of made instanceof Uint8Array ? [['', made] as const] : Object.entries(made)) {
      mkdirSync(dirname(join(fresh, name)), { recursive: true });
      writeFileSync(join(fresh, name), bytes);
    }
    if (!(made instanceof Uint8Array) && statSync(path, { throwIfNoEntry: false })) {
      // The folder itself stays, since it may be the one that she is in, or a link.
      for (const name of readdirSync(path)) rmSync(join(path, name), { recursive: true });
      for (const name of readdirSync(fresh)) renameSync(join(fresh, name), join(path, name));
    } else renameSync(fresh, path);
  } catch (error) {
    throw new Complaint(`${out} cannot be written (${(error as NodeJS.ErrnoException).code}).`);
  } finally {
    if (scratch) rmSync(scratch, { recursive: true, force: true });
  }
}
