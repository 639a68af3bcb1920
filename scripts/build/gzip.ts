import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

const SITE = join(import.meta.dirname, '../../dist');

/**
 * Writes a `.gz` beside each text file of the built site, for the command to serve. It runs after the site's own
 * build, which keeps these copies out of the service worker's list.
 */
export function gzipSite(): Plugin {
  return {
    name: 'gzip-site',
    writeBundle() {
      const names = readdirSync(SITE, { recursive: true, encoding: 'utf8' });
      for (const name of names.filter((name) => /\.(html|js|css|json|svg|txt)$/.test(name))) {
        writeFileSync(join(SITE, `${name}.gz`), gzipSync(readFileSync(join(SITE, name)), { level: 9 }));
      }
    },
  };
}
