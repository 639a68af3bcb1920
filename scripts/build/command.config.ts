import { defineConfig } from 'vite';
import { gzipSite } from './gzip';
import { notices } from './notices';
import { packs } from './packs';

/** The `hangman` command: one file that holds its dependencies, so that the package needs none. */
export default defineConfig({
  publicDir: false,
  plugins: [packs(), notices([]), gzipSite()],
  ssr: { noExternal: true },
  build: {
    ssr: 'src/terminal/main.ts',
    ssrEmitAssets: true,
    outDir: 'bin',
    target: 'node20',
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: { entryFileNames: 'hangman.js', codeSplitting: false, banner: '#!/usr/bin/env node' },
    },
  },
});
