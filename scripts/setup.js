// Installs the dependencies if they are missing or stale, so that one command is enough on a fresh clone.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const [major, minor] = process.versions.node.split('.').map(Number);
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  console.error(`Hangman needs Node 20.19 or a later 20, or 22.12 or later. This is ${process.versions.node}.`);
  process.exit(1);
}

const packagesIn = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {});
const installed = packagesIn('node_modules/.package-lock.json');
const stale = Object.entries(packagesIn('package-lock.json')).some(
  ([path, { version, optional }]) => path && !optional && installed[path]?.version !== version,
);
if (stale) {
  console.log('Installing dependencies…');
  // Under `npm install -g` this script inherits the global flag, which `npm ci` refuses.
  execSync('npm ci --no-global --include=dev --ignore-scripts --loglevel=error', {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}
