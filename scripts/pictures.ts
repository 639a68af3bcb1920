import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Page } from '@playwright/test';
import { makeResult } from '../src/homework/result-link';
import { parseFragment } from '../src/lists/link/fragment';
import { launchOptions } from './driver/browser';
import { launch, servePlatform, unzipped } from './driver/platform';
import { Player } from './driver/player';
import { RunPlayer } from './driver/run';
import { serveSite } from './driver/site';

// The package has no types.
const { GIFEncoder, quantize, applyPalette } = createRequire(import.meta.url)('gifenc');

const FOLDER = 'docs/pictures';
const FRAME_MS = 80;
const PHONE = { width: 320, height: 568 };
const CLEAR = 255;

async function pixelsOf(png: Buffer, decoder: Page): Promise<Uint8Array> {
  const encoded = await decoder.evaluate(async (source) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${source}`)).blob());
    const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
    pen?.drawImage(image, 0, 0);
    return btoa(
      Array.from(pen?.getImageData(0, 0, image.width, image.height).data ?? [], (byte) =>
        String.fromCharCode(byte),
      ).join(''),
    );
  }, png.toString('base64'));
  return new Uint8Array(Buffer.from(encoded, 'base64'));
}

/** The stepped clock does not reach the page's own animations. */
const STEP_ANIMATIONS = `for (const animation of document.getAnimations()) {
  animation.pause();
  animation.currentTime = animation.filmed = (animation.filmed ?? 0) + ${FRAME_MS};
}`;

/** Plays a word of a real run under a stepped clock, so that every frame is caught however slow the machine. */
async function film(player: Player, decoder: Page): Promise<void> {
  const { page } = player;
  const runner = new RunPlayer(player);
  await page.clock.install({ time: '2027-01-15T12:00:00' });
  await player.open();
  await player.start('Arcade', 'Run');
  await runner.winWord();
  await player.press('To the stall');
  await runner.takeCharm();
  await page.locator('.door').last().press('Enter');
  await player.sees('play');
  await runner.carry(['ladder', 'drum', 'dice', 'volcano']);
  await page.clock.pauseAt('2027-01-15T13:00:00');
  const gif = GIFEncoder();
  let last: Uint8Array | undefined;
  const { hits, misses } = await player.keys();
  const script: [() => Promise<unknown>, ms: number][] = [
    [async () => {}, 500],
    ...[misses.at(-1), hits[0], misses.at(-2), hits[1]].map((key, at): (typeof script)[number] => [
      () => player.type(key ?? ''),
      at % 2 ? 1400 : 640,
    ]),
    [() => runner.winWord(), 2800],
    [() => page.keyboard.press('Enter'), 2000],
  ];
  for (const [act, ms] of script) {
    await act();
    for (let time = 0; time < ms; time += FRAME_MS) {
      await page.clock.runFor(FRAME_MS);
      await page.evaluate(STEP_ANIMATIONS);
      const pixels = await pixelsOf(await page.screenshot(), decoder);
      const palette = quantize(pixels, CLEAR);
      const indices: Uint8Array = applyPalette(pixels, palette);
      // What has not changed shows through from the frame before, which keeps the file small.
      const [now, before] = [new Uint32Array(pixels.buffer), new Uint32Array(last?.buffer ?? new ArrayBuffer(0))];
      const changed = indices.map((index, at) => (now[at] === before[at] ? CLEAR : index));
      while (palette.length <= CLEAR) palette.push([0, 0, 0]);
      gif.writeFrame(changed, PHONE.width, PHONE.height, {
        palette,
        delay: FRAME_MS,
        transparent: true,
        transparentIndex: CLEAR,
        dispose: 1,
      });
      last = pixels;
    }
  }
  gif.finish();
  writeFileSync(`${FOLDER}/play.gif`, gif.bytes());
}

async function teach(player: Player): Promise<void> {
  const { page } = player;
  const shootDialog = (name: string): Promise<Buffer> =>
    page
      .getByRole('dialog')
      .last()
      .screenshot({ path: `${FOLDER}/${name}.png` });
  await player.open();
  await player.press('My lists', 'New list');
  await page.getByLabel('Name', { exact: true }).fill('Space, week 3');
  await page
    .getByLabel('Words, with clues')
    .fill(
      'comet - an icy visitor with a tail\nblack hole - not even light gets out\norbit - a path around a star\nthe Moon (our satellite) - it has craters\ncomet - again',
    );
  await page.locator('.small-keys').waitFor();
  await shootDialog('list');
  await player.press('Save', 'Share');
  const pupils = Array.from({ length: 8 }, (_, n) => `Pupil ${n + 1}`);
  await page.getByLabel('Class', { exact: true }).selectOption({ label: 'New class…' });
  await player.fill('Name of the class', '7A');
  await player.fill(/^Pupils, one/, pupils.join('\n'));
  await player.press('Save');
  await page.getByLabel('Name of the class').waitFor({ state: 'detached' });
  await shootDialog('share');
  await page.getByText('Other ways to set it').click();
  await page.locator('details:has(.other-ways)').screenshot({ path: `${FOLDER}/other-ways.png` });
  await page.getByText('Other ways to set it').click();
  const links: string[] = [];
  for (const week of [0, 1, 2, 3]) {
    await page.getByLabel('Set on').fill(`2027-02-${String(7 * week + 1).padStart(2, '0')}`);
    await player.press('Copy');
    const link = parseFragment(await page.getByRole('textbox', { name: 'Link' }).inputValue());
    const common = { list: '', count: 4, edition: '00000000', attempt: 1, spell: false };
    for (const [n, pupil] of pupils.entries()) {
      const marks = ['wwlw', 'wwww', 'wwhw', 'wlww', 'wwww', 'wll', ''][(3 * n + 2 * week) % 7];
      const assignment = link.ok ? link.shared.homework : undefined;
      if (marks) links.push(`#${makeResult({ ...common, assignment, tryId: `000000${week}${n}`, pupil, marks })}`);
    }
  }
  await player.press('Close', 'Results');
  await player.fill('Paste result links', links.join(' '));
  await page.locator('.register td button').first().waitFor();
  await shootDialog('results');
  await page.setViewportSize({ width: 1024, height: 576 });
  await player.press('Close', 'Close', 'Classroom');
  await page.getByLabel('Teams').selectOption('4');
  await player.start('Start');
  await player.type('oztq');
  await page.screenshot({ path: `${FOLDER}/classroom.png` });
}

/** Saves the three screens that `visit` shoots, side by side. */
async function triptych(name: string, page: Page, visit: (shoot: () => Promise<void>) => Promise<void>): Promise<void> {
  const shots: string[] = [];
  const shoot = async (): Promise<void> => {
    await page.waitForLoadState('networkidle');
    shots.push((await page.screenshot()).toString('base64'));
  };
  await visit(shoot);
  await page.goto('about:blank');
  await page.setViewportSize({ width: 3 * PHONE.width + 16, height: PHONE.height });
  const images = shots.map((shot) => `<img src="data:image/png;base64,${shot}">`);
  await page.setContent(`<body style="margin:0;display:flex;gap:8px">${images.join('')}`);
  await page.screenshot({ path: `${FOLDER}/${name}.png`, omitBackground: true });
}

async function travel(player: Player, shoot: () => Promise<void>): Promise<void> {
  const { page } = player;
  await player.reach(25);
  await player.button('Play stop 25').waitFor();
  await shoot();
  for (const [stop, misses] of [
    [39, 3],
    [50, 2],
  ] as const) {
    await player.backToMenu();
    await player.reach(stop);
    // The map opens at the stop that was left under way.
    if (stop === 50) await player.press('Next land');
    await player.press(new RegExp(`^Stop ${stop}\\b`));
    if (stop === 50) await player.press('Play stop 50');
    await player.sees('play');
    await player.type([...(await player.keys()).hits.slice(0, 2), ...(await player.keys()).misses.slice(0, misses)]);
    await page.waitForTimeout(500);
    await shoot();
  }
}

async function gamble(player: Player, shoot: () => Promise<void>): Promise<void> {
  const runner = new RunPlayer(player);
  await player.page.clock.setFixedTime('2027-01-15T12:00:00');
  await player.open();
  await player.start('Arcade', 'Today’s run');
  for (let step = 0; step < 11; step++) {
    if (step === 4) {
      const { hits, misses } = await player.keys();
      await player.type([...misses.slice(-3), ...hits.slice(1, 3)]);
      await player.page.waitForTimeout(500);
      await shoot();
    }
    await runner.winWord();
    await player.press('To the stall');
    await player.finds('.card img');
    if (step === 5) await shoot();
    await runner.takeCharm();
    await player.page.locator('.door').last().press('Enter');
    await player.sees('play');
  }
  await runner.winWord();
  await player.press('Continue');
  await player.finds('.medals img');
  await shoot();
}

async function share(player: Player, shoot: () => Promise<void>): Promise<void> {
  await player.open();
  await player.press('Players');
  for (const name of ['Anna', 'Ben', 'Cleo', 'Theo']) {
    await player.press('New player');
    await player.fill('Name', name);
    if (name === 'Theo') await player.page.getByLabel('First words').check();
    await player.press('Save');
    await player.button(name).waitFor();
  }
  await shoot();
  await player.start('Theo', 'Play');
  for (let won = 0; won < 14; won++) {
    if (won > 0) await player.start('Next word');
    await player.win();
    if (won === 2) await player.page.waitForTimeout(500).then(shoot);
  }
  await player.press('Picture book');
  await shoot();
}

async function publish(player: Player, shoot: () => Promise<void>): Promise<void> {
  const { page } = player;
  const scratch = resolve('test-results/pictures');
  mkdirSync(scratch, { recursive: true });
  const build = (out: string, ...flags: string[]): string => {
    execFileSync(process.execPath, [resolve('bin/hangman.js'), 'build', 'Space.txt', '--out', out, ...flags], {
      cwd: scratch,
    });
    return `${scratch}/${out}`;
  };
  writeFileSync(`${scratch}/Space.txt`, 'comet - an icy visitor with a tail');
  await page.goto(pathToFileURL(build('one.html', '--format', 'html')).href);
  await player.ready();
  await shoot();
  const platform = await servePlatform(readFileSync(build('package.zip', '--format', 'scorm')));
  const frame = await launch(page, platform, {});
  for (const key of 'comet') await frame.click(`[data-key="${key}"]`);
  await frame.getByText('in the gradebook').waitFor();
  await shoot();
  const zip = build('site.zip', '--format', 'site', '--only', '--title', 'Space words');
  const own = await serveSite('/', unzipped(readFileSync(zip)));
  await new Player(page, own.url).open();
  await shoot();
  await Promise.all([platform.stop(), own.stop()]);
}

mkdirSync(FOLDER, { recursive: true });
const [site, browser] = [await serveSite(), await chromium.launch(launchOptions())];
await film(new Player(await browser.newPage({ viewport: PHONE, locale: 'en-GB' }), site.url), await browser.newPage());
for (const [name, visit] of Object.entries({ journey: travel, run: gamble, players: share, editions: publish })) {
  const page = await browser.newPage({ viewport: PHONE, locale: 'en-GB', reducedMotion: 'reduce' });
  await triptych(name, page, (shoot) => visit(new Player(page, site.url), shoot));
}
await teach(
  new Player(
    await browser.newPage({ viewport: { width: 1100, height: 640 }, locale: 'en-GB', reducedMotion: 'reduce' }),
    site.url,
  ),
);
for (const [name, width, height, deviceScaleFactor] of [
  ['phone', 360, 640, 2],
  ['wide', 1200, 630, 1],
] as const) {
  const page = await browser.newPage({
    viewport: { width, height },
    deviceScaleFactor,
    locale: 'en-GB',
    reducedMotion: 'reduce',
  });
  const player = new Player(page, site.url);
  if (name === 'wide') await player.open();
  else
    await player
      .playWord('', { entries: [{ word: 'penguin', clue: 'wears a dinner jacket on the ice' }] })
      .then(() => player.type('eanots'));
  await page.waitForTimeout(1000);
  await page.screenshot({ path: `assets/previews/${name}.jpg`, quality: 80 });
}
await browser.close();
await site.stop();
