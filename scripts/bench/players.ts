import { readFileSync } from 'node:fs';
import type { Browser } from '@playwright/test';
import { seal } from '../../src/app/storage/envelope';
import { homeOf, ownerOf } from '../../src/app/storage/keys';
import { migrate } from '../../src/migrations';
import { dayOf } from '../../src/modes/shared/days';
import { Player } from '../driver/player';
import { serveSite } from '../driver/site';
import { median } from '../median';
import { readEntries } from '../words/entries';
import { markTime, phone, type Row, slowDown } from './phone';

/** An even number, and fewer than the ten words of a sitting in Review. */
const RUNS = 8;
type Stored = Record<string, unknown>;

/** A game in every mode, a thousand rounds played and a thousand words won. */
function fullSave(id: string, turn: number): Stored {
  const samples = ['save-2.json', 'save-2-term.json'].map((name) =>
    JSON.parse(readFileSync(`tests/fixtures/formats/${name}`, 'utf8')),
  );
  const words = readEntries('en')
    .map(({ word }) => word)
    .slice(0, 1000);
  const own = new Map([
    ...[...migrate(Object.entries(Object.assign({}, ...samples)).filter(([key]) => ownerOf(key)[0]) as never)],
    ...words.map((_, at): [string, unknown] => [`result/${at}`, { won: true, misses: 1, at, order: at }]),
    ['live/seen/en', words],
    ['live/found/en', words],
    ['live/slot', 'menu'],
    [
      'live/met/lost',
      { source: 'en', words: words.slice(0, 200).map((word) => ({ word })), grade: 1, joins: true, at: 0 },
    ],
  ]);
  return {
    ...Object.fromEntries([...own].map(([key, data]) => [homeOf(id) + key, seal(data)])),
    [`device/players/${id}`]: seal({ name: `Pupil ${id}`, outfit: 'coral', tokens: [id], changedAt: 0, turn }),
  };
}

/** From a press of the button with this text until the page meets a condition and has been painted. */
const pressTime = (text: string, done: string): string => `new Promise((resolve) => {
  const start = performance.now();
  new MutationObserver((_, observer) => {
    if (!(${done})) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
  [...document.querySelectorAll('button')].findLast((button) => (button.ariaLabel ?? button.textContent).startsWith('${text}')).click();
})`;

/** Takes a measure on each of two devices in turn, each with the offline copy and these records, and gives the medians. */
async function compared(
  browser: Browser,
  stores: Stored[][],
  measure: (player: Player, run: number) => Promise<number[]>,
): Promise<number[][]> {
  const site = await serveSite();
  const devices = [];
  for (const parts of stores) {
    const context = await phone(browser, 'allow');
    const player = new Player(await context.newPage(), site.url);
    await player.open();
    await player.offlineReady();
    for (const part of parts) await player.store(part);
    // The first start counts Review's words, which no later one does.
    await player.reload();
    await player.finds('.in-field .badge');
    await player.page.close();
    devices.push({ context, times: [] as number[][] });
  }
  for (let run = 0; run < RUNS; run++) {
    // Each goes first as often, since the second starts while the first one's page is still closing.
    for (const { context, times } of run % 2 ? [...devices].reverse() : devices) {
      const player = new Player(await context.newPage(), site.url);
      await slowDown(player.page, false);
      await player.open();
      await player.page.waitForTimeout(2500);
      times.push([await markTime(player.page, 'playable'), ...(await measure(player, run))]);
      await player.page.close();
    }
  }
  for (const { context } of devices) await context.close();
  await site.stop();
  return devices.map(({ times }) => (times[0] ?? []).map((_, at) => median(times.map((row) => Number(row[at])))));
}

function against(figure: string, [few = [], many = []]: number[][], at: number, limit: number): Row {
  const ratio = Number(many[at]) / Number(few[at]);
  return [
    figure,
    `${many[at]?.toFixed(0)} ms, ${ratio.toFixed(2)} x ${few[at]?.toFixed(0)} ms`,
    `${limit} x`,
    ratio <= limit,
  ];
}

export async function manyPlayers(browser: Browser): Promise<Row[]> {
  const forty = Array.from({ length: 40 }, (_, index) => fullSave(String(index + 1), Number(index === 39)));
  const times = await compared(browser, [[fullSave('1', 0)], forty], async (player, run) => {
    await player.press('Players');
    await player.page.waitForTimeout(1500);
    if ((await player.page.locator('.person').count()) === 1) return [];
    const name = `Pupil ${20 + run}`;
    return [
      await player.page.evaluate<number>(
        pressTime(name, `document.querySelector('.who small').textContent === '${name}'`),
      ),
    ];
  });
  const change = Number(times[1]?.[1]);
  return [
    against('Offline start to `playable`, 40 full saves against one', times, 0, 1.1),
    ['Changing player among those, 4x CPU', `${change.toFixed(0)} ms`, '200 ms', change < 200],
  ];
}

/** Words of one own list, which is as long on both devices, a tenth of them due. */
function inReview(count: number): Stored {
  const today = dayOf(new Date());
  const word = (n: number): string => String(n + 100_000).replace(/\d/g, (digit) => 'abcdefghij'.charAt(Number(digit)));
  const entries = Array.from({ length: 20_000 }, (_, n) => ({ word: word(n), clue: `clue ${n}` }));
  const memory = (n: number): object => ({
    stability: 3,
    difficulty: 5,
    grade: 3,
    day: today - 40,
    lapsedAt: 0,
    due: today - 29 + (n % 300),
  });
  return {
    'list/long': seal({ id: 'long', name: 'Long', language: 'en', strict: false, entries, at: 1 }),
    'live/review/agenda': seal({ epoch: 'uncounted', due: {} }),
    ...Object.fromEntries(
      entries.slice(0, count).map(({ word }, n) => [`own/review/list-long/${word}\n`, seal(memory(n))]),
    ),
  };
}

export async function manyWords(browser: Browser): Promise<Row[]> {
  const playing = "document.body.dataset.screen === 'play'";
  const times = await compared(browser, [[inReview(200)], [inReview(20_000)]], async (player) => {
    const first = await player.page.evaluate<number>(pressTime('Review', playing));
    await player.win();
    await player.page.waitForTimeout(3000);
    const next = await player.page.evaluate<number>(pressTime('Next word', playing));
    await player.page.waitForTimeout(1000);
    const menu = await player.page.evaluate<number>(pressTime('Menu', "document.body.dataset.screen === 'menu'"));
    await player.page.waitForTimeout(500);
    return [first, next, menu];
  });
  const figures = ['Offline start to `playable`', 'The first deal', 'A later deal', 'Back to the menu'];
  return figures.map((figure, at) => against(`${figure}, 20,000 words in Review against 200`, times, at, 1));
}
