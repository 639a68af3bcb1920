import { readFileSync } from 'node:fs';
import type { Browser, Page } from '@playwright/test';
import { CLASSIC } from '../../src/core/rules';
import { makeFragment } from '../../src/lists/link/fragment';
import { NEVER_OFFLINE } from '../build/pwa';
import { Player } from '../driver/player';
import { builtFiles, type Files, serveSite, transferred } from '../driver/site';
import { median } from '../median';
import { readEntries } from '../words/entries';
import { markTime, phone, type Row, slowDown } from './phone';

const RUNS = 7;

/** Twenty words with their clues, set for a class. */
const HOMEWORK = makeFragment({
  name: 'Week 3',
  entries: readEntries('en')
    .filter(({ category }) => category === 'space')
    .slice(0, 20),
  language: 'en',
  strict: false,
  rules: CLASSIC,
  picture: 'gallows',
  homework: { id: '0000cafe', date: '2027-01-15', className: '7A', revision: 0, places: 20, dropped: [], from: 0 },
});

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
    link: [] as number[],
    playableBefore: [] as number[],
    coldBefore: [] as number[],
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
  const before = process.env.BEFORE ? await serveSite('/', builtFiles(process.env.BEFORE)) : undefined;
  const coldly = async (url: string, note: (page: Page, sceneReady: number) => unknown): Promise<void> => {
    const context = await phone(browser);
    const page = await context.newPage();
    await note(page, await visit(page, url, true));
    await context.close();
  };

  for (let run = 0; run < RUNS; run++) {
    await coldly(stock.url, (_, ready) => times.coldStock.push(ready));
    await coldly(game.url, async (page, ready) => {
      times.cold.push(ready);
      times.playable.push(await markTime(page, 'playable'));
      early = await page.evaluate(
        `performance.getEntriesByType('resource').filter((entry) => entry.startTime < ${ready}).map((entry) => new URL(entry.name).pathname.slice(1))`,
      );
    });
    await coldly(`${game.url}#${HOMEWORK}`, async (page) => {
      await page.locator('[data-key]').first().waitFor();
      times.link.push(await markTime(page, 'playable'));
    });
    if (before)
      await coldly(before.url, async (page, ready) => {
        times.coldBefore.push(ready);
        times.playableBefore.push(await markTime(page, 'playable'));
      });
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
  await Promise.all([stock.stop(), before?.stop()]);

  const against = (figure: string, ours: number[], theirs: number[], limit: number): Row => {
    const ratio = median(ours) / median(theirs);
    return [
      figure,
      `${median(ours).toFixed(0)} ms, ${ratio.toFixed(2)} x ${median(theirs).toFixed(0)} ms`,
      `${limit} x`,
      ratio <= limit,
    ];
  };
  const share = (ours: number[]): string => (median(ours) / median(times.coldStock)).toFixed(2);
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
    against('Cold start to `playable`, slow phone', times.playable, times.coldStock, 0.24),
    against('Cold start to `scene-ready`, slow phone', times.cold, times.coldStock, 0.55),
    against('A homework link to its first key, cold', times.link, times.coldStock, 0.35),
    ...(before
      ? [['The first two of the build before', `${share(times.playableBefore)} x, ${share(times.coldBefore)} x`] as Row]
      : []),
    ['Transferred by `scene-ready`', `${first.toFixed(0)} kB`, '225 kB', first <= 225],
    against('Offline start to `scene-ready`, 4x CPU', times.warm, times.warmStock, 0.9),
    ['Kept for offline after one visit', `${all.toFixed(0)} kB`, '3,000 kB', all <= 3000],
    ['Added once My lists has been opened', `${kilobytes([...files.keys()].filter(isForLists), files).toFixed(0)} kB`],
  ];
}
