import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { PALETTE } from '../../src/pictures/palette';

const ROOT = join(import.meta.dirname, '../..');

const ICONS = [192, 512].flatMap((size) =>
  ['any', 'maskable'].map((purpose) => ({
    src: `icons/${purpose}-${size}.png`,
    sizes: `${size}x${size}`,
    type: 'image/png',
    purpose,
  })),
);

const SCREENSHOTS = [
  {
    src: 'previews/phone.jpg',
    sizes: '720x1280',
    type: 'image/jpeg',
    form_factor: 'narrow',
    label: 'A round on a phone',
  },
  { src: 'previews/wide.jpg', sizes: '1200x630', type: 'image/jpeg', form_factor: 'wide', label: 'The menu' },
] as const;

/** Only a browser that installs the game, or an app that previews its link, asks for these, and then it is online. */
export const NEVER_OFFLINE = /^previews\/|-512\.png$/;

/** What the service worker checks a file against. */
export function revisionOf(bytes: Buffer): string {
  return createHash('sha256').update(bytes).digest('base64');
}

/** The manifest, its icons, and a service worker that keeps the build for offline play. */
export function pwa(): Plugin[] {
  const icons: Plugin = {
    name: 'icons',
    generateBundle() {
      for (const { src } of [...ICONS, ...SCREENSHOTS]) {
        this.emitFile({
          type: 'asset',
          fileName: src,
          source: readFileSync(join(ROOT, 'assets', src)),
        });
      }
    },
  };
  const worker = VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src',
    filename: 'sw.ts',
    // Some hosts, such as IIS, refuse a `.webmanifest`.
    manifestFilename: 'manifest.json',
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Hangman',
      short_name: 'Hangman',
      description: 'A storybook hangman that plays offline.',
      // An empty id stands for the start address, as it did when there was none. A path would count from the host's root.
      id: '',
      start_url: './',
      scope: './',
      display: 'standalone',
      theme_color: '#362986',
      background_color: PALETTE.night,
      icons: ICONS,
      screenshots: [...SCREENSHOTS],
      shortcuts: Object.entries({ daily: 'Daily', journey: 'Journey', list: 'My lists' }).map(([mode, name]) => ({
        name,
        url: `./#open=${mode}`,
      })),
    },
    integration: { configureCustomSWViteBuild: (config) => void Object.assign(config, { logLevel: 'warn' }) },
    injectManifest: {
      rollupFormat: 'iife',
      globPatterns: ['**/*'],
      manifestTransforms: [
        (files) => ({
          manifest: files
            .filter(({ url }) => !NEVER_OFFLINE.test(url))
            .sort((a, b) => a.size - b.size)
            .map((file) => ({
              ...file,
              revision: revisionOf(readFileSync(join(ROOT, 'dist', file.url))),
            })),
        }),
      ],
    },
  });
  // The plugin lists the manifest by itself, under a hash of another kind.
  const listedOnce: Plugin = {
    name: 'manifest-listed-once',
    buildStart: () => worker.find(({ api }) => api)?.api.extendManifestEntries(() => []),
  };
  return [icons, ...worker, listedOnce];
}
