import type { Browser } from '@playwright/test';
import { editionOf } from '../../src/core/homework';
import { makeResult } from '../../src/lists/link/result';
import { COUNT_FRAMES, Player } from '../driver/player';
import { serveSite } from '../driver/site';
import { heapBytes, keyToFrame, median, phone, type Row, slowDown } from './phone';

const FRAME_MS = 1000 / 60;

/** The gaps between frames over the next while. */
const frameGaps = (ms: number): string => `new Promise((resolve) => {
  const times = [];
  const frame = (time) => times.push(time) && time - times[0] < ${ms} ? requestAnimationFrame(frame) : resolve(times.slice(1).map((t, i) => t - times[i]));
  requestAnimationFrame(frame);
})`;

/** The browser's own times from each key to the screen. It reports none under 16 ms. */
const EVENT_TIMES = `new PerformanceObserver((list) => {
  for (const { name, duration } of list.getEntries()) if (name === 'keydown') eventTimes.push(duration);
}).observe({ type: 'event', durationThreshold: 16 }); window.eventTimes = []`;

async function keys(player: Player): Promise<Row[]> {
  const timeKeys = async (frames: number): Promise<number> => {
    await player.playWord('uncopyrightable', { name: `${frames} frames` });
    const cdp = await slowDown(player.page, false);
    await player.page.evaluate(EVENT_TIMES);
    const times: number[] = [];
    for (const key of 'unzcoxpyqrigjhtavbl') {
      await player.page.waitForTimeout(900);
      times.push(await keyToFrame(player.page, key, frames));
    }
    await cdp.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    return median(times);
  };
  const first = await timeKeys(1);
  const presented = median(await player.page.evaluate<number[]>('eventTimes'));
  const second = await timeKeys(2);
  return [
    ['Key to the next painted frame, 4x CPU', `${first.toFixed(0)} ms`, '67 ms', first <= 67],
    ['The same, by the browser’s Event Timing', `${presented.toFixed(0)} ms`, '67 ms', presented <= 67],
    ['Key to the frame after it, when the canvas moves', `${second.toFixed(0)} ms`],
  ];
}

async function animations(player: Player): Promise<Row[]> {
  const gaps = { Miss: [] as number[], Win: [] as number[] };
  for (const word of ['otter', 'comet', 'lemon']) {
    await player.playWord(word);
    for (const key of 'zxq') {
      await player.type(key);
      gaps.Miss.push(...(await player.page.evaluate<number[]>(frameGaps(1200))));
    }
    await player.win();
    gaps.Win.push(...(await player.page.evaluate<number[]>(frameGaps(3800))));
  }
  return Object.entries(gaps).map(([name, all]) => {
    const share = all.filter((gap) => gap < FRAME_MS * 1.5).length / all.length;
    return [`${name} animation, frames on time at 60 Hz`, `${(share * 100).toFixed(1)}%`, '95%', share >= 0.95];
  });
}

async function idle(player: Player): Promise<Row[]> {
  const { page } = player;
  await page.addInitScript(COUNT_FRAMES);
  await player.playWord('penguin');
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Performance.enable');
  const sample = async (): Promise<[frames: number, ms: number]> => {
    const { metrics } = await cdp.send('Performance.getMetrics');
    return [await page.evaluate('frames_'), Number(metrics.find(({ name }) => name === 'TaskDuration')?.value) * 1000];
  };
  await player.type('z');
  await page.waitForTimeout(6000);
  const before = await sample();
  await page.waitForTimeout(10_000);
  const after = await sample();
  const [frames, work] = [after[0] - before[0], after[1] - before[1]];
  return [
    [
      'Ten idle seconds',
      `${frames} frames, ${work.toFixed(0)} ms of work`,
      '0 frames, 50 ms',
      frames === 0 && work <= 50,
    ],
  ];
}

async function heap(player: Player): Promise<Row[]> {
  await player.open();
  await player.start('Play');
  for (let round = 0; round < 20; round++) {
    await player[round % 3 ? 'win' : 'lose']();
    await player.start('Next word');
  }
  const megabytes = (await heapBytes(player.page)) / 1e6;
  return [['Heap after 20 rounds', `${megabytes.toFixed(1)} MB`, '10 MB', megabytes <= 10]];
}

async function bigList(player: Player): Promise<Row[]> {
  const { page } = player;
  const word = (n: number): string =>
    [...n.toString(26).padStart(6, '0')].map((digit) => String.fromCharCode(97 + Number.parseInt(digit, 26))).join('');
  const lines = Array.from({ length: 100_001 }, (_, n) => `${word(n)},clue number ${n}\n`);
  await player.open();
  await player.press('My lists', 'New list');
  await page.evaluate(`window.longest = 0; window.picked = Infinity;
    addEventListener('change', () => { picked = performance.now(); }, true);
    new PerformanceObserver((list) => {
    for (const { startTime, duration } of list.getEntries()) if (startTime > picked) longest = Math.max(longest, duration);
  }).observe({ type: 'longtask' })`);
  const timed = async (count: number, finish: () => Promise<void>): Promise<number> => {
    await page
      .getByLabel('Pick a file')
      .setInputFiles({ name: 'big.csv', mimeType: 'text/csv', buffer: Buffer.from(lines.slice(0, count).join('')) });
    const start = performance.now();
    await finish();
    return performance.now() - start;
  };
  const appears = async (selector: string): Promise<void> =>
    void (await page.waitForFunction((css) => document.querySelector(css), selector));
  const refusal = await timed(100_001, () => appears('.problem'));
  const whole = await timed(100_000, async () => {
    await appears('.small-keys');
    await player.press('Save');
    await appears('.own-list');
  });
  const longest = await page.evaluate<number>('longest');
  await player.press('Edit');
  await appears('.small-keys');
  await page.getByLabel('Clue 1', { exact: true }).focus();
  await page.evaluate(`longest = 0; window.slowest = 0;
    new PerformanceObserver((list) => { for (const { duration } of list.getEntries()) slowest = Math.max(slowest, duration); })
      .observe({ type: 'event', durationThreshold: 16 })`);
  await page.keyboard.type(' and a few more words', { delay: 120 });
  await page.waitForTimeout(3000);
  const [slowest, afterwards] = await page.evaluate<[number, number]>('[slowest, longest]');
  return [
    [
      '100,000 entries read, saved and listed',
      `${whole.toFixed(0)} ms; longest pause of the page ${longest.toFixed(0)} ms`,
      '3,000 ms',
      whole <= 3000,
    ],
    [
      'Typing in a table of 100,000 rows, slowest key',
      `${slowest.toFixed(0)} ms; longest pause of the page ${afterwards.toFixed(0)} ms`,
      '100 ms',
      slowest <= 100,
    ],
    ['100,001 entries refused', `${refusal.toFixed(0)} ms`, '1,000 ms', refusal <= 1000],
  ];
}

async function manyResults(player: Player): Promise<Row[]> {
  const { page } = player;
  const entries = Array.from({ length: 50 }, (_, n) => ({ word: `word ${n}` }));
  const common = { list: 'Unit', count: 50, edition: editionOf(entries), attempt: 1, spell: false };
  const links = Array.from(
    { length: 1000 },
    (_, n) =>
      `#${makeResult({ ...common, run: String(n).padStart(8, '0'), pupil: `Pupil ${n}`, marks: 'wwlhw'.repeat(10) })}`,
  );
  await player.playWord('', { entries });
  await player.press('Menu', 'My lists', 'Results');
  await page.getByLabel('Paste result links').evaluate((field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', text);
    field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, links.join('\n'));
  await page.locator('.class-results').waitFor();
  await player.reload();
  await player.press('My lists');
  await player.button(/results handed in/).waitFor();
  const start = performance.now();
  await player.press(/results handed in/);
  await page.waitForFunction(() => document.querySelector('.class-results'));
  await page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');
  const ms = performance.now() - start;
  return [['1,000 results of 50 words opened', `${ms.toFixed(0)} ms`, '1,000 ms', ms <= 1000]];
}

export async function benchPlay(browser: Browser): Promise<Row[]> {
  const site = await serveSite();
  const rows: Row[] = [];
  for (const measure of [keys, animations, idle, heap, bigList, manyResults]) {
    const context = await phone(browser);
    rows.push(...(await measure(new Player(await context.newPage(), site.url))));
    await context.close();
  }
  await site.stop();
  return rows;
}
