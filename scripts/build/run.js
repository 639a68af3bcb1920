// Builds the site into dist/, then the command into bin/.
import { build } from 'vite';

await build({ logLevel: 'warn' });
await build({ logLevel: 'warn', configFile: 'scripts/build/command.config.ts' });
console.log('The game is built.');
