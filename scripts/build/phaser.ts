import { createRequire } from 'node:module';
import { dirname, join, relative } from 'node:path';
import type { Plugin } from 'vite';

// Phaser's `exports` hide its source folder.
const SOURCE = join(dirname(createRequire(import.meta.url).resolve('phaser/package.json')), 'src');

export const PHASER_ALIASES = [
  { find: /^phaser$/, replacement: join(import.meta.dirname, '../../src/scenes/phaser.cjs') },
  { find: 'phaser-source', replacement: SOURCE },
];

const UNUSED = 'class { destroy() {} }';

/**
 * Parts that Phaser always loads and the game never uses, each with the least that lets Phaser run without it. Scenes
 * paint with paths, the page takes the input, and probing for WebGL and codecs is slow on a cheap phone.
 */
const STAND_INS: Record<string, string> = {
  'animations/AnimationManager.js': UNUSED,
  'input/InputManager.js': UNUSED,
  'gameobjects/components/FilterList.js': UNUSED,
  'math/index.js': `{ RandomDataGenerator: ${UNUSED} }`,
  'device/Features.js': '{ canvas: true }',
  'device/CanvasFeatures.js': '{}',
  'device/Audio.js': '{}',
  'device/Video.js': '{}',
  // The game starts when its textures are ready, which must be after its constructor has returned.
  'textures/TextureManager.js': `class extends require('eventemitter3') {
    constructor(game) {
      super();
      game.events.once('boot', () => queueMicrotask(() => this.emit('ready')));
    }
  }`,
};

const FLAGS = /typeof (CANVAS_RENDERER|WEBGL_RENDERER|WEBGL_DEBUG|FEATURE_SOUND|PLUGIN_CAMERA3D|PLUGIN_FBINSTANT)\b/g;

/** Settles Phaser's build flags, so that WebGL and its own sound fall out of the bundle, and puts in the stand-ins. */
export function canvasOnly(): Plugin {
  const trim = (code: string, id: string): string => {
    const standIn = STAND_INS[relative(SOURCE, id).replaceAll('\\', '/')];
    return standIn
      ? `module.exports = ${standIn};`
      : code.replace(FLAGS, (_, flag) => String(flag === 'CANVAS_RENDERER'));
  };
  return {
    name: 'phaser-canvas-only',
    enforce: 'pre',
    transform: { filter: { id: /phaser[\\/]src[\\/]/ }, handler: (code, id) => ({ code: trim(code, id), map: null }) },
  };
}
