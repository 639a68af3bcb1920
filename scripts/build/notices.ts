import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const ROOT = join(import.meta.dirname, '../..');

/** Packages that reach the player by another way than the bundles of the page and its workers. */
const ELSEWHERE = ['@fontsource/nunito', '@fontsource/m-plus-rounded-1c', 'workbox-precaching'];

/** A worker, and the page of one assignment, are bundled apart, and are done before the site is. */
const modulesApart = new Set<string>();

/** Tells `notices` what such a bundle holds. */
export function bundledApart(): Plugin {
  return {
    name: 'bundled-apart',
    generateBundle() {
      for (const id of this.getModuleIds()) modulesApart.add(id);
    },
  };
}

/** Writes `third-party-notices.txt`: the licence of every package and data set in the build. */
export function notices(elsewhere = ELSEWHERE): Plugin {
  return {
    name: 'notices',
    generateBundle() {
      const bundled = [...this.getModuleIds(), ...modulesApart].flatMap(
        (id) => id.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? [],
      );
      const packages = [...new Set([...bundled, ...elsewhere])].sort().map(packageNotice);
      const folder = join(ROOT, 'assets/licences');
      const data = existsSync(folder)
        ? readdirSync(folder).map((file) => `${file}\n\n${readFileSync(join(folder, file), 'utf8')}`)
        : [];
      const sections = [`Hangman\n\n${readFileSync(join(ROOT, 'LICENSE'), 'utf8')}`, ...packages, ...data];
      // The byte order mark tells a browser the encoding, whatever the host says.
      this.emitFile({
        type: 'asset',
        fileName: 'third-party-notices.txt',
        source: `\ufeff${sections.join(`\n${'-'.repeat(72)}\n`)}`,
      });
    },
  };
}

/** Throws for a package that has no licence text, in its own folder or in `scripts/build/licences`. */
export function packageNotice(name: string): string {
  const folder = join(ROOT, 'node_modules', name);
  const { version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const own = readdirSync(folder).filter((entry) => /^licen[sc]e/i.test(entry));
  const [file] = [
    ...own.map((entry) => join(folder, entry)),
    join(import.meta.dirname, 'licences', `${name}.txt`),
  ].filter(existsSync);
  const text = file && readFileSync(file, 'utf8');
  if (!text?.trim())
    throw new Error(`${name} comes with no licence text. Put it in scripts/build/licences/${name}.txt.`);
  return `${name} ${version} (${license})\n\n${text}`;
}
