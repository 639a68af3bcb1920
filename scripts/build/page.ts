import { createHash } from 'node:crypto';
import type { IndexHtmlTransformContext, Plugin } from 'vite';
import { PALETTE } from '../../src/pictures/palette';

/** Gives the page the canvas's colours, as CSS variables. */
export function palette(): Plugin {
  const variables = Object.entries(PALETTE).map(([name, colour]) => `--${name}:${colour}`);
  return {
    name: 'palette',
    transformIndexHtml: () => [{ tag: 'style', children: `:root{${variables.join(';')}}`, injectTo: 'head' }],
  };
}

/** Puts the style sheet into the page, so that the first paint needs no second request. */
export function inlineStyles(): Plugin {
  return {
    name: 'inline-styles',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler: (html, { bundle = {} }) =>
        html.replace(/<link rel="stylesheet"[^>]*href="\.\/([^"]+)">/, (link, name: string) => {
          const sheet = bundle[name];
          if (sheet?.type !== 'asset') return link;
          const css = String(sheet.source).trim().replaceAll('url(./', 'url(./assets/');
          // Chunks that load later still ask for the file, so it stays, empty.
          sheet.source = '';
          return `<style>${css}</style>`;
        }),
    },
  };
}

const AFTER_FIRST_SCRIPT = `new PerformanceObserver((list, watch) => {
  if (!list.getEntries().some(({ name }) => name.includes('/index-'))) return;
  watch.disconnect();
  document.head.append(document.querySelector('template').content);
}).observe({ type: 'resource', buffered: true })`;

/** Asks for the scenes and their font as soon as the first script has come. Any sooner, they would share its line. */
export function headStart(): Plugin {
  const handler = (html: string, { bundle = {} }: IndexHtmlTransformContext): string => {
    const files = Object.values(bundle);
    const scenes = files.find((file) => file.type === 'chunk' && file.name === 'director');
    const font = files.find(({ fileName }) => /nunito-latin-\d/.test(fileName));
    const links = `<link rel="modulepreload" href="./${scenes?.fileName}"><link rel="preload" as="font" crossorigin href="./${font?.fileName}">`;
    return html.replace('<style>', `<template>${links}</template><script>${AFTER_FIRST_SCRIPT}</script><style>`);
  };
  return { name: 'head-start', apply: 'build', transformIndexHtml: { order: 'post', handler } };
}

/** Allows the page its own files and what the build wrote into it, and nothing else. It must run after those plugins. */
export function contentSecurityPolicy(): Plugin {
  const handler = (html: string): string => {
    const hashes = (inline: RegExp): string =>
      [...html.matchAll(inline)]
        .map(([, code = '']) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`)
        .join(' ');
    const own = ['connect', 'font', 'media', 'worker', 'manifest'].map((kind) => `${kind}-src 'self'`);
    const policy = [
      "default-src 'none'",
      ...own,
      // Phaser's built-in textures are data addresses.
      "img-src 'self' data:",
      `script-src 'self' ${hashes(/<script>(.*?)<\/script>/gs)}`,
      `style-src 'self' ${hashes(/<style>(.*?)<\/style>/gs)}`,
      "base-uri 'none'",
      "form-action 'none'",
    ];
    return html.replace(
      '<title>',
      `<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">\n    <title>`,
    );
  };
  return { name: 'content-security-policy', apply: 'build', transformIndexHtml: { order: 'post', handler } };
}
