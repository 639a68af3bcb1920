import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { PALETTE } from '../../src/pictures/palette';

const ICONS = [192, 512].flatMap((size) =>
  ['any', 'maskable'].map((purpose) => ({
    src: `icons/${purpose}-${size}.png`,
    sizes: `${size}x${size}`,
    type: 'image/png',
    purpose,
  })),
);

/** The manifest, its icons, and a service worker that keeps the build for offline play. */
export function pwa(): Plugin[] {
  const icons: Plugin = {
    name: 'icons',
    generateBundle() {
      for (const { src } of ICONS) {
        this.emitFile({
          type: 'asset',
          fileName: src,
          source: readFileSync(join(import.meta.dirname, '../../assets', src)),
        });
      }
    },
  };
  const worker = VitePWA({
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Hangman',
      short_name: 'Hangman',
      description: 'A storybook hangman that plays offline.',
      start_url: './',
      scope: './',
      display: 'standalone',
      theme_color: '#362986',
      background_color: PALETTE.night,
      icons: ICONS,
    },
    workbox: {
      globPatterns: ['**/*'],
      globIgnores: ['sw.js', 'manifest.webmanifest', 'assets/decode-*.js'],
      // The decoder of text files is larger than all the rest, so it is kept only once My lists has fetched it.
      runtimeCaching: [
        {
          urlPattern: /\/assets\/decode-[^/]+\.js$/,
          handler: 'CacheFirst',
          options: { cacheName: 'hangman-decoder', expiration: { maxEntries: 2 } },
        },
      ],
      // Workbox's clean-up would take every cache beneath its path for an old one, such as a second copy's at `/beta/`.
      cleanupOutdatedCaches: false,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
      navigateFallback: null,
      ignoreURLParametersMatching: [/./],
    },
  });
  return [icons, ...worker];
}
