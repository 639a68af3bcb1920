import { readFileSync } from 'node:fs';
import type { Browser, Page } from '@playwright/test';
import { NEVER_OFFLINE } from '../build/pwa';
import { Player } from '../driver/player';
import { builtFiles, type Files, serveSite, transferred } from '../driver/site';
import { median } from '../median';
import { markTime, phone, type Row, slowDown } from './phone';

const RUNS = 7;

/** An empty page that loads stock Phaser and draws one Canvas frame. */
function baseline(): Files {
  const page = `<!doctype html><meta name="viewport" content="width=device-width"><body style="margin:0">
    <script src="assets/phaser.min.js"></script><script>
    const game = new Phaser.Game({ type: Phaser.CANVAS, width: 360, height: 640, banner: false, scene: {} });
    game.events.once('postrender', () => performance.mark('scene-ready'));</script>`;
  return new Map([
    ['index.html', Buffer.from(page)],
    ['assets/phaser.min.js', readFileSync('node_modules/phaser/dist/phaser.min.js')],
  ]);
}

const kilobytes = (names: Iterable<string>, files: Files): number =>
  [...names].reduce((sum, name) => sum + transferred(name, files.get(name) ?? Buffer.alloc(0)).length, 0) / 1000;

export async function benchStart(browser: Browser): Promise<Row[]> {
  const [game, stock] = [await serveSite(), await serveSite('/', baseline())];
  const times = {
    playable: [] as number[],
    cold: [] as number[],
    coldStock: [] as number[],
    warm: [] as number[],
    warmStock: [] as number[],
  };
  const visit = async (page: Page, url: string, network: boolean): Promise<number> => {
    await slowDown(page, network);
    await page.goto(url, { waitUntil: 'commit' });
    return markTime(page, 'scene-ready');
  };
  let early: string[] = [];

  for (let run = 0; run < RUNS; run++) {
    for (const site of [stock, game]) {
      const context = await phone(browser);
      const page = await context.newPage();
      const ready = await visit(page, site.url, true);
      times[site === game ? 'cold' : 'coldStock'].push(ready);
      if (site === game) {
        times.playable.push(await markTime(page, 'playable'));
        early = await page.evaluate(
          `performance.getEntriesByType('resource').filter((entry) => entry.startTime < ${ready}).map((entry) => new URL(entry.name).pathname.slice(1))`,
        );
      }
      await context.close();
    }
  }

  const context = await phone(browser, 'allow');
  const visitor = new Player(await context.newPage(), game.url);
  await visitor.open();
  await visitor.offlineReady();
  await visitor.page.goto(stock.url);
  await visitor.page.close();
  await game.stop();
  for (let run = 0; run < RUNS; run++) {
    for (const site of [stock, game]) {
      const page = await context.newPage();
      times[site === game ? 'warm' : 'warmStock'].push(await visit(page, site.url, false));
      await page.close();
    }
  }
  await context.close();
  await stock.stop();

  const against = (figure: string, ours: number[], theirs: number[], limit: number): Row => {
    const ratio = median(ours) / median(theirs);
    return [
      figure,
      `${median(ours).toFixed(0)} ms, ${ratio.toFixed(2)} x ${median(theirs).toFixed(0)} ms`,
      `${limit} x`,
      ratio <= limit,
    ];
  };
  const files = builtFiles();
  const isForLists = (name: string): boolean => /^assets\/decode-|^assignment\.txt/.test(name);
  const [first, all] = [
    kilobytes(new Set(['index.html', ...early]), files),
    kilobytes(
      [...files.keys()].filter((name) => !isForLists(name) && !NEVER_OFFLINE.test(name)),
      files,
    ),
  ];
  const script = String(files.get('index.html')).match(/<script type="module">(.*?)<\/script>/s)?.[1] ?? '';
  return [
    ['The first script, gzipped', `${(transferred('first.js', Buffer.from(script)).length / 1000).toFixed(1)} kB`],
    against('Cold start to `playable`, slow phone', times.playable, times.coldStock, 0.25),
    against('Cold start to `scene-ready`, slow phone', times.cold, times.coldStock, 0.6),
    ['Transferred by `scene-ready`', `${first.toFixed(0)} kB`, '240 kB', first <= 240],
    against('Offline start to `scene-ready`, 4x CPU', times.warm, times.warmStock, 0.9),
    ['Kept for offline after one visit', `${all.toFixed(0)} kB`, '3,000 kB', all <= 3000],
    ['Added once My lists has been opened', `${kilobytes([...files.keys()].filter(isForLists), files).toFixed(0)} kB`],
  ];
}
