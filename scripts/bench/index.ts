import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { launchOptions } from '../driver/browser';
import type { Row } from './phone';
import { benchPlay } from './play';
import { benchSolver } from './solver';
import { benchStart } from './start';

const browser = await chromium.launch(launchOptions());
const PARTS: Record<string, () => Promise<Row[]>> = {
  start: () => benchStart(browser),
  play: () => benchPlay(browser),
  solver: async () => benchSolver(),
};
const asked = process.argv.slice(2);

console.log(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.version}, Chromium ${browser.version()}\n`);
console.log('| Figure | Measured | Target | |\n|---|---|---|---|');
for (const [name, measure] of Object.entries(PARTS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  for (const [figure, value, target, met] of await measure()) {
    console.log(`| ${figure} | ${value} | ${target ?? ''} | ${target ? (met ? 'met' : 'MISSED') : ''} |`);
  }
}
await browser.close();
