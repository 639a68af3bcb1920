// Builds the site into dist/, then the command into bin/.
import { build } from 'vite';

// Vite is pinned, so its pages of notes on a future version's way of loading configs would only bury real warnings.
process.env.VITE_CONFIG_NATIVE_IGNORE_WARNING = 'true';
await build({ logLevel: 'warn' });
await build({ logLevel: 'warn', configFile: 'scripts/build/command.config.ts' });
console.log('Built dist/ and bin/hangman.js');
