import type { Player } from '../driver/player';
import { median } from '../median';
import type { Row } from './phone';

/** From Enter at the end of a round until the page holds the next word. */
async function nextWordTime(player: Player): Promise<number> {
  await player.win();
  await player.page.waitForTimeout(1500);
  await player.page.evaluate(`void (window.dealTime = new Promise((resolve) => addEventListener('keydown', ({ timeStamp }) =>
    new MutationObserver(() => resolve(performance.now() - timeStamp)).observe(document.body, { attributeFilter: ['data-screen'] }),
  { once: true })))`);
  await player.page.keyboard.press('Enter');
  return player.page.evaluate('dealTime');
}

export async function bigList(player: Player): Promise<Row[]> {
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
  const refusal = await timed(100_001, () => player.finds('.problem'));
  const whole = await timed(100_000, async () => {
    await player.finds('.small-keys');
    await player.press('Save');
    await player.finds('.own-list');
  });
  const longest = await page.evaluate<number>('longest');
  await player.press('Edit');
  await player.finds('.small-keys');
  await page.getByLabel('Clue 1', { exact: true }).focus();
  await page.evaluate(`longest = 0; window.slowest = 0;
    new PerformanceObserver((list) => { for (const { duration } of list.getEntries()) slowest = Math.max(slowest, duration); })
      .observe({ type: 'event', durationThreshold: 16 })`);
  await page.keyboard.type(' and a few more words', { delay: 120 });
  await page.waitForTimeout(3000);
  const [slowest, afterwards] = await page.evaluate<[number, number]>('[slowest, longest]');
  await player.start('Close', 'Play');
  const deals: number[] = [];
  while (deals.length < 7) deals.push(await nextWordTime(player));
  return [
    ['Next word in a list of 100,000', `${median(deals).toFixed(0)} ms`, '50 ms', median(deals) <= 50],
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
