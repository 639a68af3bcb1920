import { createHash } from 'node:crypto';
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

/** Allows the page its own files and its own inline styles, and nothing else. It must run after `inlineStyles`. */
export function contentSecurityPolicy(): Plugin {
  const handler = (html: string): string => {
    const styles = [...html.matchAll(/<style>(.*?)<\/style>/gs)].map(
      ([, css = '']) => `'sha256-${createHash('sha256').update(css).digest('base64')}'`,
    );
    const own = ['script', 'connect', 'font', 'media', 'worker', 'manifest'].map((kind) => `${kind}-src 'self'`);
    const policy = [
      "default-src 'none'",
      ...own,
      // Phaser's built-in textures are data addresses.
      "img-src 'self' data:",
      `style-src ${styles.join(' ')}`,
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
