import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { createServer } from 'vite';
import { packs } from '../build/packs';
import { launchOptions } from '../driver/browser';
import { history, marathon } from './endurance';
import { inFirefox, inWebKit } from './engines';
import { kills, reloads } from './interruptions';
import type { Load } from './load';
import { checkAgainstModel } from './model';
import { monkey } from './monkey';
import { plainHttp } from './plain-http';
import { screenReader } from './screen-reader';
import { tabs } from './tabs';
import { updates } from './updates';

/** Saves are checked by the modes, which import the word packs that only Vite can supply. */
const mutations: Load = async (_, seed, size) => {
  const vite = await createServer({
    configFile: false,
    plugins: [packs()],
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
  });
  try {
    const { mutate } = (await vite.ssrLoadModule('/scripts/stress/mutations.ts')) as typeof import('./mutations');
    const { valid, explained } = await mutate(seed, size);
    return `${valid} valid, ${explained} explained`;
  } finally {
    await vite.close();
  }
};

const model: Load = async (_, seed, size) => {
  checkAgainstModel(seed, size);
  return `${size} rounds agree`;
};

const LOADS: Record<string, [Load, size: number]> = {
  reloads: [reloads, 200],
  kills: [kills, 20],
  tabs: [tabs, 20],
  updates: [updates, 10],
  mutations: [mutations, 100_000],
  model: [model, 100_000],
  monkey: [monkey, 10_000],
  marathon: [marathon, 500],
  history: [history, 50_000],
  http: [plainHttp, 1],
  orca: [screenReader, 1],
  firefox: [inFirefox, 1],
  webkit: [inWebKit, 1],
};

const { values, positionals } = parseArgs({ options: { seed: { type: 'string' } }, allowPositionals: true });
const seed = Number(values.seed ?? Date.now() % 1e6);
const unknown = positionals.find((name) => !(name in LOADS));
if (unknown || !Number.isInteger(seed))
  throw new Error(`Give a whole --seed, and loads from: ${Object.keys(LOADS).join(', ')}`);
console.log(`Seed ${seed}`);

for (const [name, [load, size]] of Object.entries(LOADS)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  const [browser, start] = [await chromium.launch(launchOptions()), Date.now()];
  try {
    console.log(`held    ${name}: ${await load(browser, seed, size)} (${Math.round((Date.now() - start) / 1000)} s)`);
  } catch (error) {
    console.log(`FAILED  ${name}:`, error);
    process.exitCode = 1;
  }
  await browser.close();
}
