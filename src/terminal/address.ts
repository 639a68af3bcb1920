import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Complaint } from './output';

export const DEFAULT_HOST = '127.0.0.1';
export const DEFAULT_PORT = 4173;

export function addressOf(host = DEFAULT_HOST, port = DEFAULT_PORT): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
}

/** The folder of the built game, as seen from the bundle, `bin/hangman.js`. */
export function builtSite(): string {
  const folder = join(fileURLToPath(import.meta.url), '../../dist');
  if (!existsSync(join(folder, 'index.html'))) throw new Complaint('The game is not built. Run npm run build.');
  return folder;
}
