import { createLogger, defineConfig } from 'vite';
import { editions } from './scripts/build/assignment';
import { GROUPS } from './scripts/build/chunks';
import { leanFont } from './scripts/build/font';
import { bundledApart, notices } from './scripts/build/notices';
import { packs } from './scripts/build/packs';
import { onePage, palette } from './scripts/build/page';
import { canvasOnly, onlyBuiltParts, PHASER_ALIASES } from './scripts/build/phaser';
import { pwa } from './scripts/build/pwa';

// The XML parser offers Node's streams where there are any and does without them, so that warning says nothing.
const logger = createLogger(process.env.npm_lifecycle_event === 'dev' ? 'info' : 'warn');
const { warn } = logger;
logger.warn = (message, options) => void (/"stream".*[/\\]sax[/\\]/.test(message) || warn(message, options));

// GitHub Pages drops files whose names begin with an underscore, as those of virtual modules would.
const output = {
  chunkFileNames: ({ name }: { name: string }) => `assets/${name.replace(/^_+(virtual_)?/, '')}-[hash].js`,
};

const resolve = { alias: [...PHASER_ALIASES, { find: /^howler$/, replacement: 'howler/src/howler.core.js' }] };

export default defineConfig({
  // Relative addresses let the build live under any path.
  base: './',
  publicDir: false,
  plugins: [
    canvasOnly(),
    onlyBuiltParts(),
    packs(),
    palette(),
    editions(resolve),
    leanFont(),
    onePage(),
    notices(),
    pwa(),
  ],
  resolve,
  optimizeDeps: { include: ['phaser', 'howler'], rolldownOptions: { plugins: [canvasOnly()] } },
  worker: { format: 'es', plugins: () => [bundledApart()], rolldownOptions: { output } },
  customLogger: logger,
  build: {
    assetsInlineLimit: 0,
    // Phaser and the detector of encodings are each one large chunk, and neither is needed to start playing.
    chunkSizeWarningLimit: 2000,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      // The first script runs inside the page, so its addresses must be relative to the page's folder.
      output: { ...output, entryFileNames: 'index-[hash].js', codeSplitting: { groups: GROUPS } },
    },
  },
});
