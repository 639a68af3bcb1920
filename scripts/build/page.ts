import { createHash } from 'node:crypto';
import type { Plugin, Rolldown } from 'vite';
import { PALETTE } from '../../src/pictures/palette';
import { FIRST_FONT } from './font';

/** Gives the page the canvas's colours, as CSS variables. */
export function palette(): Plugin {
  const variables = Object.entries(PALETTE).map(([name, colour]) => `--${name}:${colour}`);
  return {
    name: 'palette',
    transformIndexHtml: () => [{ tag: 'style', children: `:root{${variables.join(';')}}`, injectTo: 'head' }],
  };
}

type Bundle = Rolldown.OutputBundle;

/** The scripts go in front of this. */
const LAST_ELEMENT = '<p id="not-started">';

/** Finishes the page once Vite has: all that play needs goes inside it, so one request is enough to start. */
export function onePage(): Plugin {
  return {
    name: 'one-page',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const page = bundle['index.html'];
        if (page?.type !== 'asset') throw new Error('The build has no page.');
        const steps = [withStyles, withHeadStart, withFirstScript, withPolicy];
        page.source = steps.reduce((html, step) => step(html, bundle), String(page.source));
      },
    },
  };
}

function withStyles(html: string, bundle: Bundle): string {
  return html.replace(/<link rel="stylesheet"[^>]*href="\.\/([^"]+)">/, (link, name: string) => {
    const sheet = bundle[name];
    if (sheet?.type !== 'asset') return link;
    const css = String(sheet.source).trim().replaceAll('url(./', 'url(./assets/');
    // Chunks that load later still ask for the file, so it stays, empty.
    sheet.source = '';
    return `<style>${css}</style>`;
  });
}

/**
 * Asks for what comes next just before the first script, so that the round trips pass while that arrives and is
 * compiled. That is Phaser, or for a link to a list the mode that plays it. The scenes' small files would take the line
 * from the page, and are there before Phaser anyway. Their font comes last.
 */
function withHeadStart(html: string, bundle: Bundle): string {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const holding = (module: string): Rolldown.OutputChunk[] =>
    chunks.filter(({ moduleIds }) => moduleIds.some((id) => id.endsWith(module)));
  const withImports = (module: string): string[] => {
    const needed = new Set(holding(module));
    for (const { imports } of needed)
      for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
    return [...needed].flatMap(({ fileName, isEntry, viteMetadata }) => [
      fileName,
      ...((!isEntry && viteMetadata?.importedCss) || []),
    ]);
  };
  const font = Object.keys(bundle).find((name) => FIRST_FONT.test(name));
  const [phaser, list] = [holding('phaser.cjs').map(({ fileName }) => fileName), withImports('modes/list/index.ts')];
  if (phaser.length === 0 || !font) throw new Error('The build has no Phaser, or no font.');
  // This hint has Chromium compile Phaser as it arrives, and not function by function while the scene starts.
  for (const chunk of new Set([...holding('scenes/director.ts'), ...holding('phaser.cjs')]))
    chunk.code = `//# allFunctionsCalledOnLoad\n${chunk.code}`;
  const names = `/^#play/.test(location.hash)?${JSON.stringify(list)}:${JSON.stringify(phaser)}`;
  const script = `for(const href of ${names})document.head.append(Object.assign(document.createElement("link"),/css$/.test(href)?{rel:"preload",as:"style",crossOrigin:"",href}:{rel:"modulepreload",href}))`;
  return html
    .replace(LAST_ELEMENT, (after) => `<script>${script}</script>${after}`)
    .replace('</body>', `<link rel="preload" as="font" crossorigin href="./${font}"></body>`);
}

/**
 * Nothing can import a script that is inline, so it leaves its exports in a global, and its file only hands them on.
 * That copies them, so none may be assigned later.
 */
function withFirstScript(html: string, bundle: Bundle): string {
  const file = Object.values(bundle).find((file): file is Rolldown.OutputChunk => 'isEntry' in file && file.isEntry);
  const [, code, list] = file?.code.match(/^(.*)export\{([^{}]*)\};/s) ?? [];
  if (!file || !code || !list) throw new Error('The first script does not end with its exports.');
  // The bundler keeps its helpers in a file of their own, and needs one where `import * as` is used as a value.
  if (file.imports.length > 0) throw new Error(`The first script would have to wait for ${file.imports.join(', ')}.`);
  if (/<\/script|<!--/i.test(code)) throw new Error('The first script holds text that would end it early.');
  const pairs = list.split(',').map((pair) => pair.split(' as '));
  const names = pairs.map((pair) => `_${pair.at(-1)}`);
  file.code = `const[${names}]=firstScript;export{${names.map((name) => `${name} as ${name.slice(1)}`)}};`;
  // It takes itself out of the page, because a new player's first word is in it.
  const inline = `document.querySelector('script[type]').remove();${code}self.firstScript=[${pairs.map(([local]) => local)}]`;
  return html
    .replace(/<script type="module".*?<\/script>/, '')
    .replace(LAST_ELEMENT, (after) => `<script type="module">${inline}</script>${after}`);
}

/** What a content security policy calls the inline scripts or styles of a page. */
export function hashesIn(html: string, tag: 'script' | 'style'): string {
  return [...html.matchAll(new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, 'gs'))]
    .map(([, code = '']) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`)
    .join(' ');
}

/** Allows the page its own files and what the build wrote into it, and nothing else. */
function withPolicy(html: string): string {
  const own = ['connect', 'font', 'media', 'worker', 'manifest'].map((kind) => `${kind}-src 'self'`);
  const policy = [
    "default-src 'none'",
    ...own,
    // Phaser's built-in textures are data addresses.
    "img-src 'self' data:",
    `script-src 'self' ${hashesIn(html, 'script')}`,
    `style-src 'self' ${hashesIn(html, 'style')}`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return html.replace(
    '<title>',
    `<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">\n    <title>`,
  );
}
