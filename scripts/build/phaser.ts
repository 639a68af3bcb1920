import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { runInNewContext } from 'node:vm';
import type { Plugin } from 'vite';

// Phaser's `exports` hide its source folder.
const SOURCE = join(dirname(createRequire(import.meta.url).resolve('phaser/package.json')), 'src');
const ENTRY = join(import.meta.dirname, '../../src/scenes/phaser.cjs');

const PARTICLES = join(dirname(ENTRY), 'particles.cjs');

export const PHASER_ALIASES = [
  { find: /^phaser$/, replacement: ENTRY },
  { find: 'phaser-source', replacement: SOURCE },
];

const FLAGS = /typeof (CANVAS_RENDERER|WEBGL_RENDERER|WEBGL_DEBUG|FEATURE_SOUND|PLUGIN_CAMERA3D|PLUGIN_FBINSTANT)\b/g;

/** Settles Phaser's build flags, as its own builds do, so that WebGL and its sound fall out of the bundle. */
export function canvasOnly(): Plugin {
  const settle = (code: string): string => code.replace(FLAGS, (_, flag) => String(flag === 'CANVAS_RENDERER'));
  return {
    name: 'phaser-canvas-only',
    enforce: 'pre',
    transform: { filter: { id: /phaser[\\/]src[\\/]/ }, handler: (code) => ({ code: settle(code), map: null }) },
  };
}

/** What the types promise on every scene, though each is a plugin that the entry may leave out. */
const OPTIONAL = 'data|input|lights|load|matter|physics|sound|time|tweens';
/** Stands for a whole module of Phaser's, which has all that its types say. */
const MODULE: object = new Proxy({}, { get: () => MODULE });

/** The parts of Phaser that some compiled code uses and the entry lacks. */
export function missingParts(code: string): string[] {
  const module = { exports: {} };
  const required: string[] = [];
  const require = (name: string): object => {
    required.push(readFileSync(createRequire(ENTRY).resolve(name.replace('phaser-source', SOURCE)), 'utf8'));
    return MODULE;
  };
  for (const file of [ENTRY, PARTICLES]) runInNewContext(readFileSync(file, 'utf8'), { module, require });
  const registers = (pattern: string): boolean => required.some((source) => new RegExp(pattern).test(source));
  const exported = (path: string): unknown =>
    path.split('.').reduce((part, name) => Object(part)[name], module.exports);
  const checks: [RegExp, (...names: string[]) => unknown][] = [
    [/\bPhaser\.([A-Z][\w.]*\w)/g, exported],
    [/\.add\.(?!existing)(\w+)\(/g, (name) => registers(`GameObjectFactory\\.register\\('${name}'`)],
    [/\.make\.(\w+)\(/g, (name) => registers(`GameObjectCreator\\.register\\('${name}'`)],
    [
      new RegExp(`\\b(?:this|scene)\\.(${OPTIONAL})\\.`, 'g'),
      (name) => registers(`PluginCache\\.register\\(.*'${name}'\\)`),
    ],
    [/\.(setInteractive)\(/g, () => registers("PluginCache\\.register\\(.*'input'\\)")],
  ];
  return checks.flatMap(([use, has]) =>
    [...code.matchAll(use)].filter(([, name = '']) => !has(name)).map(([text]) => text),
  );
}

/** Phaser's types describe all of it, so the build is what refuses a part that was left out. */
export function onlyBuiltParts(): Plugin {
  return {
    name: 'phaser-parts',
    enforce: 'post',
    transform: {
      filter: { id: /src[\\/](?:scenes|modes[\\/]\w+[\\/]scene)[\\/].*\.ts$/ },
      handler(code, id) {
        const missing = missingParts(code);
        if (missing.length > 0)
          this.error(`${id} uses ${missing.join(', ')}, which src/scenes/phaser.cjs does not require.`);
      },
    },
  };
}
