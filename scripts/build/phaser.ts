import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

// Phaser's `exports` hide its source folder.
const SOURCE = join(dirname(createRequire(import.meta.url).resolve('phaser/package.json')), 'src');

export const PHASER_ALIASES = [
  { find: /^phaser$/, replacement: join(import.meta.dirname, '../../src/scenes/phaser.cjs') },
  { find: 'phaser-source', replacement: SOURCE },
];

/** Settles Phaser's build flags, so that WebGL and its own sound fall out of the bundle. */
export function canvasOnly(): Plugin {
  const flags = /typeof (CANVAS_RENDERER|WEBGL_RENDERER|WEBGL_DEBUG|FEATURE_SOUND|PLUGIN_CAMERA3D|PLUGIN_FBINSTANT)\b/g;
  return {
    name: 'phaser-canvas-only',
    enforce: 'pre',
    transform: {
      filter: { id: /phaser[\\/]src[\\/]/ },
      handler: (code) => ({ code: code.replace(flags, (_, flag) => String(flag === 'CANVAS_RENDERER')), map: null }),
    },
  };
}
