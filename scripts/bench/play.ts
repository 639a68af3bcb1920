import { STARTS } from '../driver/modes';
import { COUNT_FRAMES, type Player } from '../driver/player';
import { RunPlayer } from '../driver/run';
import { median } from '../median';
import { heapBytes, keyToFrame, type Row, slowDown } from './phone';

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

export async function keys(player: Player, where = ''): Promise<Row[]> {
  await player.playWord('uncopyrightable');
  return keyTimes(player, 'unzcoxpyqrigjhtavbl', where);
}

/** In a run each guess also prices every key afresh, and counts its pay. */
export async function keysInRun(player: Player): Promise<Row[]> {
  await player.open();
  await player.start('Arcade', 'Run');
  await new RunPlayer(player).carry(['ladder', 'drum', 'gem', 'bat', 'map']);
  const { hits, misses } = await player.keys();
  return keyTimes(
    player,
    hits.slice(1).flatMap((hit, at) => [hit, misses[at] ?? '']),
    ', in a run',
  );
}

async function keyTimes({ page }: Player, guesses: Iterable<string>, where: string): Promise<Row[]> {
  await slowDown(page, false);
  await page.evaluate(EVENT_TIMES);
  const times: number[] = [];
  for (const key of guesses) {
    await page.waitForTimeout(900);
    times.push(await keyToFrame(page, key, 2));
  }
  const [painted, moving] = [median(await page.evaluate<number[]>('eventTimes')), median(times)];
  return [
    [`Key to its painted frame by Event Timing, 4x CPU${where}`, `${painted.toFixed(0)} ms`, '40 ms', painted <= 40],
    [`Key to the frame in which the canvas moves${where}`, `${moving.toFixed(0)} ms`, '50 ms', moving <= 50],
  ];
}

const onTime = (gaps: number[]): number => gaps.filter((gap) => gap < FRAME_MS * 1.5).length / gaps.length;

export async function animations(player: Player): Promise<Row[]> {
  const gapsFor = (ms: number): Promise<number[]> => player.page.evaluate<number[]>(frameGaps(ms));
  const [miss, win, map]: [number[], number[], number[]] = [[], [], []];
  for (const word of ['otter', 'comet', 'lemon']) {
    await player.playWord(word);
    for (const key of 'zxq') {
      await player.type(key);
      miss.push(...(await gapsFor(1200)));
    }
    await player.win();
    win.push(...(await gapsFor(3800)));
  }
  await player.press('Menu');
  const lands: number[] = [];
  for (const stop of [1, 11, 21, 31, 41, 51]) {
    await player.reach(stop);
    await player.start(`Play stop ${stop}`);
    await player.type((await player.keys()).misses.slice(-1));
    const gaps = await gapsFor(1200);
    await player.clearStop();
    lands.push(onTime([...gaps, ...(await gapsFor(3800))]));
    await player.press('Walk on');
    map.push(...(await gapsFor(3000)));
    await player.press('Menu');
  }
  const [runner, counts, stalls]: [RunPlayer, number[], number[]] = [new RunPlayer(player), [], []];
  await player.start('Arcade', 'Run');
  await runner.carry(['volcano', 'trophy', 'dice', 'cactus']);
  for (let word = 0; word < 3; word++) {
    await runner.winWord();
    counts.push(...(await gapsFor(3800)));
    await player.press('To the stall');
    stalls.push(...(await gapsFor(1500)));
    await runner.takeCharm();
    stalls.push(...(await gapsFor(1500)));
    await player.page.locator('.door').first().press('Enter');
    await player.sees('play');
  }
  const shares = {
    'a miss': onTime(miss),
    'a win': onTime(win),
    'the map': onTime(map),
    'the slowest land': Math.min(...lands),
    'a run’s win and its count': onTime(counts),
    'the stall and the doors': onTime(stalls),
  };
  return Object.entries(shares).map(([name, share]) => [
    `Frames on time at 60 Hz: ${name}`,
    `${(share * 100).toFixed(1)}%`,
    '95%',
    share >= 0.95,
  ]);
}

export async function idle(player: Player): Promise<Row[]> {
  const { page } = player;
  await page.addInitScript(COUNT_FRAMES);
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Performance.enable');
  const sample = async (): Promise<[frames: number, ms: number]> => {
    const { metrics } = await cdp.send('Performance.getMetrics');
    return [await page.evaluate('frames_'), Number(metrics.find(({ name }) => name === 'TaskDuration')?.value) * 1000];
  };
  let [frames, work] = [0, 0];
  for (const arrive of [
    () => player.playWord('penguin').then(() => player.type('z')),
    () => player.win(),
    () => player.press('Menu'),
    () => player.press('Journey'),
    () => player.start('Menu', 'Arcade', 'Run').then(() => new RunPlayer(player).winWord()),
    () => player.press('To the stall'),
    () => new RunPlayer(player).takeCharm(),
    () =>
      player
        .start('Menu', 'Play')
        .then(() => player.lose())
        .then(() => player.start('Menu', 'Review')),
    () => player.press('Menu', 'My lists', 'Results'),
    () => player.press('Close', 'Close', 'Players'),
    () => player.press('Close').then(() => STARTS['First words']?.(player)),
    () => player.win().then(() => player.press('Picture book')),
  ]) {
    await arrive();
    await page.waitForTimeout(6000);
    const before = await sample();
    await page.waitForTimeout(10_000);
    const after = await sample();
    [frames, work] = [Math.max(frames, after[0] - before[0]), Math.max(work, after[1] - before[1])];
  }
  const measured = `${frames} frames, ${work.toFixed(0)} ms of work`;
  return [
    ['Ten idle seconds, on the busiest of twelve screens', measured, '0 frames, 50 ms', frames === 0 && work <= 50],
  ];
}

export async function heap(player: Player): Promise<Row[]> {
  await player.open();
  await player.start('Play');
  for (let round = 0; round < 20; round++) {
    await player[round % 3 ? 'win' : 'lose']();
    await player.start('Next word');
  }
  await player.press('Menu', 'Journey');
  for (let stop = 1; stop <= 20; stop++) {
    await player.start(`Play stop ${stop}`);
    await player.clearStop();
    await player.press('Walk on');
  }
  const megabytes = (await heapBytes(player.page)) / 1e6;
  return [['Heap after 20 rounds and two lands', `${megabytes.toFixed(1)} MB`, '12 MB', megabytes <= 12]];
}

export async function heapAfterRun(player: Player): Promise<Row[]> {
  const runner = new RunPlayer(player);
  await player.open();
  await player.start('Arcade', 'Run');
  await runner.carry(['rocket', 'dice', 'cactus', 'egg']);
  await runner.winRun();
  await player.finds('.medals img');
  const megabytes = (await heapBytes(player.page)) / 1e6;
  return [['Heap after a whole run', `${megabytes.toFixed(1)} MB`, '13 MB', megabytes <= 13]];
}

/** From a press on the menu to the frame after the one that holds the mode's first control. */
const OPENING = (name: string): string => `new Promise((resolve) => {
  const button = [...document.querySelectorAll('.panel button')].find(({ textContent }) => textContent.startsWith('${name}'));
  const start = performance.now();
  const look = () => requestAnimationFrame(document.querySelector('dialog[open], .key, .stops') ? () => resolve(performance.now() - start) : look);
  button.click();
  look();
})`;

/** Each mode is opened for the first time in its page, from the offline copy. */
export async function opening(player: Player): Promise<Row[]> {
  await player.open();
  await player.offlineReady();
  const medians: [string, number][] = [];
  for (const name of ['Journey', 'Arcade', 'Daily', 'Evil', 'Two players', 'Classroom', 'My lists']) {
    const times: number[] = [];
    for (let run = 0; run < 5; run++) {
      await player.page.waitForTimeout(1000);
      times.push(await player.page.evaluate<number>(OPENING(name)));
      await player.page.goBack();
      await player.sees('menu');
      await player.reload();
    }
    medians.push([name, median(times)]);
  }
  const slowest = Math.max(...medians.map(([, ms]) => ms));
  const all = medians.map(([name, ms]) => `${name} ${ms.toFixed(0)}`).join(', ');
  return [['A cached mode, from its button to its screen', `${all} ms`, '100 ms', slowest <= 100]];
}
