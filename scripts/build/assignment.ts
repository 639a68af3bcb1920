import { join } from 'node:path';
import { build, type Plugin, type Rolldown, type UserConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { DRAWING_FILES } from '../../src/content/emoji';
import { EDITION_FILE, PLAIN } from '../../src/editions/edition';
import { DRAWINGS, INLINE, TEMPLATE } from '../../src/editions/page';
import { bundledApart } from './notices';
import { packs } from './packs';
import { palette } from './page';
import { canvasOnly } from './phaser';

const FOLDER = join(import.meta.dirname, '../../src/modes/list/alone');

/** The page has no packs, no music and no dictionary. Its fonts and sounds are the site's, and are put in when it is filled. */
async function emptyPage(resolve: UserConfig['resolve']): Promise<{ html: string; files: string[] }> {
  const aliases = Array.isArray(resolve?.alias) ? resolve.alias : [];
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    plugins: [
      canvasOnly(),
      packs('alone'),
      palette(),
      bundledApart(),
      viteSingleFile({ useRecommendedBuildConfig: false }),
    ],
    resolve: { alias: [...aliases, { find: /^.*\/content\/drawings$/, replacement: join(FOLDER, 'filling.ts') }] },
    experimental: { renderBuiltUrl: (name, { hostType }) => (hostType === 'html' ? undefined : INLINE + name) },
    build: {
      write: false,
      assetsInlineLimit: 0,
      cssCodeSplit: false,
      modulePreload: false,
      chunkSizeWarningLimit: 2000,
      rolldownOptions: {
        input: join(FOLDER, 'index.html'),
        checks: { bundlerTimings: false },
        output: { codeSplitting: false },
      },
    },
  })) as Rolldown.RolldownOutput;
  const page = output.find(({ fileName }) => fileName.endsWith('.html'));
  if (page?.type !== 'asset') throw new Error('The build of one assignment has no page.');
  return { html: String(page.source), files: output.flatMap((file) => (file === page ? [] : file.fileName)) };
}

/** Adds to the site what editions are made from. */
export function editions(resolve: UserConfig['resolve']): Plugin {
  let empty: Awaited<ReturnType<typeof emptyPage>>;
  return {
    name: 'editions',
    apply: 'build',
    async buildStart() {
      empty = await emptyPage(resolve);
    },
    generateBundle(_, bundle) {
      const lacking = empty.files.find((name) => !bundle[name]);
      if (lacking) throw new Error(`The page of one assignment needs ${lacking}, which the site lacks.`);
      const drawings = Array.from({ length: DRAWING_FILES }, (_, nth) =>
        Object.keys(bundle).find((name) => name.startsWith(`assets/drawings-${nth}-`)),
      );
      const source = empty.html.replace('<body', `<body ${DRAWINGS}="${drawings.join(' ')}"`);
      this.emitFile({ type: 'asset', fileName: TEMPLATE, source });
      this.emitFile({ type: 'asset', fileName: EDITION_FILE, source: JSON.stringify(PLAIN) });
    },
  };
}
