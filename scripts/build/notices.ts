import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const ROOT = join(import.meta.dirname, '../..');

/** Packages that reach the player by another way than the page's own bundle. */
const ELSEWHERE = ['@fontsource/nunito', 'workbox-core', 'papaparse', '@rgrove/parse-xml', 'read-excel-file'];

/** Writes `third-party-notices.txt`: the licence of every package and data set in the build. */
export function notices(elsewhere = ELSEWHERE): Plugin {
  return {
    name: 'notices',
    generateBundle() {
      const bundled = [...this.getModuleIds()].flatMap(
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

function packageNotice(name: string): string {
  const folder = join(ROOT, 'node_modules', name);
  const { version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[sc]e/i.test(entry));
  return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8') : ''}`;
}
