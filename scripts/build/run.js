// Builds the site into dist/, then the command into bin/.
import { build } from 'vite';

console.log('Building the game…');
await build({ logLevel: 'warn' });
await build({ logLevel: 'warn', configFile: 'scripts/build/command.config.ts' });
