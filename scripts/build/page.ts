import type { Plugin } from 'vite';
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
          delete bundle[name];
          return `<style>${String(sheet.source).trim().replaceAll('url(./', 'url(./assets/')}</style>`;
        }),
    },
  };
}
