import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { launchOptions } from '../driver/browser';
import { Player } from '../driver/player';
import { builtFiles, serveSite } from '../driver/site';
import { bigList } from './lists';
import { benchOffline } from './offline';
import { phone, type Row } from './phone';
import { animations, heap, heapAfterRun, idle, keys, keysInRun, opening } from './play';
import { manyPlayers, manyWords } from './players';
import { registers } from './register';
import { benchSolver } from './solver';
import { benchStart } from './start';

const browser = await chromium.launch(launchOptions());

/** Takes each measure on a phone of its own. */
async function onPhones(...measures: ((player: Player) => Promise<Row[]>)[]): Promise<Row[]> {
  const site = await serveSite();
  const rows: Row[] = [];
  for (const measure of measures) {
    const context = await phone(browser, measure === opening ? 'allow' : 'block');
    rows.push(...(await measure(new Player(await context.newPage(), site.url))));
    await context.close();
  }
  await site.stop();
  return rows;
}

/** A key's time follows the machine's pace, so the build that `BEFORE` names is measured beside it. */
async function keysBefore(): Promise<Row[]> {
  if (!process.env.BEFORE) return [];
  const [site, context] = [await serveSite('/', builtFiles(process.env.BEFORE)), await phone(browser)];
  const rows = await keys(new Player(await context.newPage(), site.url), ', in the build before');
  await Promise.all([context.close(), site.stop()]);
  return rows.map(([figure, value]) => [figure, value]);
}

async function onLaptop(measure: (player: Player) => Promise<Row[]>): Promise<Row[]> {
  const [site, page] = [await serveSite(), await browser.newPage({ locale: 'en-GB', serviceWorkers: 'block' })];
  const rows = await measure(new Player(page, site.url));
  await Promise.all([page.close(), site.stop()]);
  return rows;
}

const PARTS: Record<string, () => Promise<Row[]>> = {
  start: () => benchStart(browser),
  offline: () => benchOffline(browser),
  keys: async () => [...(await onPhones(keys, keysInRun)), ...(await keysBefore())],
  open: () => onPhones(opening),
  play: () => onPhones(animations, idle, heap, heapAfterRun),
  lists: () => onPhones(bigList),
  register: () => onLaptop(registers),
  players: () => manyPlayers(browser),
  review: () => manyWords(browser),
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
