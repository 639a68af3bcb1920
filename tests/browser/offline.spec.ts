import { chromium, devices } from '@playwright/test';
import { NEVER_OFFLINE } from '../../scripts/build/pwa';
import { launchOptions } from '../../scripts/driver/browser';
import { STARTS } from '../../scripts/driver/modes';
import { Player } from '../../scripts/driver/player';
import { BLOCKED, builtFiles, release, transferred } from '../../scripts/driver/site';
import { expect, test } from './fixtures';

const weigh = (names, files = builtFiles()) =>
  [...new Set(names)].reduce((sum, name) => sum + transferred(name, files.get(name)).length, 0);

const decoderKept = (page) =>
  expect
    .poll(() =>
      page.evaluate(async () =>
        (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url).join(),
      ),
    )
    .toContain('/decode-');

async function goOffline(site, page) {
  await site.stop();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

test('a host whose policy forbids the page’s script gets a page that says so', async ({ page, site }) => {
  site.headers = { 'Content-Security-Policy': "default-src 'self'" };
  await page.goto(site.url);
  await expect(page.getByText('Content-Security-Policy')).toBeVisible();
});

test('all that is fetched before the first scene weighs at most 225 kB', async ({ player, page, site }) => {
  await player.open();
  const early = await page.evaluate(() => {
    const [ready] = performance.getEntriesByName('scene-ready');
    return performance
      .getEntriesByType('resource')
      .filter((entry) => entry.startTime < ready.startTime)
      .map((entry) => entry.name);
  });
  const names = early.filter((name) => name.startsWith(site.url)).map((name) => name.slice(site.url.length));
  expect(names.join()).toMatch(/director.*woff2|woff2.*director/);
  expect(weigh(['index.html', ...names])).toBeLessThanOrEqual(225_000);
});

test('a link is playable after seven files and the font, and the tab then gets its icon', async ({ player, page }) => {
  await player.playWord('otter');
  const early = await page.evaluate(() => {
    const [playable] = performance.getEntriesByName('playable');
    return performance
      .getEntriesByType('resource')
      .filter((entry) => entry.startTime < playable.startTime)
      .map((entry) => entry.name);
  });
  expect(early.join()).toContain('/list-');
  expect(new Set(early.filter((name) => /\.(js|css|svg)$/.test(name))).size).toBeLessThanOrEqual(7);
  await expect(page.locator('link[rel=icon]')).toHaveAttribute('href', /icon-.*\.svg$/);
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('every file of the build that play needs is kept, in at most 3 MB', async ({ player, page, site }) => {
    await player.open();
    await player.offlineReady();
    const kept = await page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      return (await cache.keys()).map(({ url }) => url.replace(/\?.*/, ''));
    });
    const built = [...site.files.keys()].filter(
      (name) => !/\/decode-|^assignment\.txt/.test(name) && !NEVER_OFFLINE.test(name),
    );
    expect(kept.map((url) => url.slice(site.url.length)).sort()).toEqual(
      built.filter((name) => name !== 'sw.js').sort(),
    );
    expect(weigh(built)).toBeLessThanOrEqual(3_000_000);
  });

  test('after one visit every mode, and another language, plays with the server stopped', async ({
    player,
    page,
    site,
  }) => {
    await player.open();
    await player.offlineReady();
    await site.stop();
    await player.reload();
    // The child comes last, since his menu leads nowhere else.
    const { 'First words': asChild, ...others } = STARTS;
    for (const start of Object.values(others)) {
      await start(player);
      await player.guessBlindly();
      await player.backToMenu();
    }
    await player.press(/^Words/);
    await page.getByLabel('Language of the words').selectOption('el');
    await player.start('Close', 'Play');
    await expect(player.key('ω')).toBeVisible();
    await player.win();
    await player.press('Menu');
    await asChild(player);
    await player.win();
  });

  test('installing leaves the cache of a second copy beneath this one’s path', async ({ player, page, site }) => {
    const beta = `workbox-precache-v2-${site.url}beta/`;
    await page.goto(`${site.url}third-party-notices.txt`);
    await page.evaluate((name) => caches.open(name).then(() => {}), beta);
    await player.open();
    await player.offlineReady();
    expect(await page.evaluate(() => caches.keys())).toContain(beta);
  });

  test('a file can be read offline once My lists has been opened online, and before that it says why not', async ({
    player,
    page,
    site,
  }) => {
    const pickFile = async () => {
      await player.press('My lists', 'New list');
      await page.getByLabel('Pick a file').setInputFiles('tests/fixtures/lists/more/windows-ru.csv');
    };
    await player.open();
    await player.offlineReady();
    site.cut = /./;
    await pickFile();
    await expect(page.getByRole('alert')).toContainText('not on this device yet');
    site.cut = undefined;
    await player.reload();
    await player.press('My lists');
    await decoderKept(page);
    await goOffline(site, page);
    await player.reload();
    await pickFile();
    await expect(page.getByLabel('Word 1')).toHaveValue('чай');
    await expect(page.locator('.remarks')).toContainText('encoding was guessed');
    await page.getByText('Not reading right?').click();
    await page.getByLabel('Encoding').selectOption('koi8-r');
    await expect(page.getByLabel('Word 1')).toHaveValue('ВЮИ');
  });

  test('an install that meets a filter’s page keeps none of it, and is tried again', async ({ player, page, site }) => {
    let blocked = 0;
    site.blocks = (name) => /Dialog/.test(name) && ++blocked > 0;
    await player.open();
    await expect.poll(() => blocked).toBeGreaterThan(0);
    await expect
      .poll(() => page.evaluate(async () => Boolean(await navigator.serviceWorker.getRegistration())))
      .toBe(false);
    site.blocks = () => false;
    page.setDefaultTimeout(30_000);
    await player.offlineReady();
    expect(await player.keptAs(BLOCKED)).toEqual([]);
    await goOffline(site, page);
    await player.reload();
    await player.press('Settings');
    await expect(page.getByLabel('Volume')).toBeVisible();
  });

  test('a filter’s page is not kept for the decoder, which is kept even if My lists opens before the install ends', async ({
    player,
    page,
    site,
  }) => {
    site.blocks = (name) => /decode-|sw.js/.test(name);
    await player.open();
    await player.press('My lists');
    site.blocks = () => false;
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await player.offlineReady();
    await decoderKept(page);
    expect(await player.keptAs(BLOCKED)).toEqual([]);
    await goOffline(site, page);
    await player.reload();
    await player.press('My lists', 'New list');
    await page.getByLabel('Pick a file').setInputFiles('tests/fixtures/lists/more/windows-ru.csv');
    await expect(page.getByLabel('Word 1')).toHaveValue('чай');
  });

  test('a copy that an unchecked install has spoilt mends itself', async ({ player, page, site }) => {
    await page.goto(`${site.url}third-party-notices.txt`);
    await page.evaluate(
      async ([url, names, text]) => {
        const cache = await caches.open(`workbox-precache-v2-${url}`);
        for (const name of names) await cache.put(url + name, new Response(text));
      },
      [site.url, [...site.files.keys()], BLOCKED],
    );
    await player.open();
    await player.offlineReady();
    expect(await player.keptAs(BLOCKED)).toEqual([]);
    await goOffline(site, page);
    await player.reload();
    await player.start('Daily');
  });

  test('a tab whose chunks an update has deleted reloads once, with its round intact', async ({
    player,
    page,
    site,
    context,
  }) => {
    await player.open();
    await player.offlineReady();
    await player.start('Play');
    const other = new Player(await context.newPage(), site.url);
    await other.open();
    site.files = release(1);
    await other.press('Menu');
    await other.page.evaluate(() => navigator.serviceWorker.ready.then((registration) => void registration.update()));
    await expect(other.page.locator('html')).toHaveAttribute('data-release', '1');
    await expect(page.locator('html')).not.toHaveAttribute('data-release');
    const { round } = await player.game();
    await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
    // The ending asks for the coach's chunk.
    await player.win();
    await expect(page.locator('html')).toHaveAttribute('data-release', '1');
    await player.shows(round.word, 6);
    await expect(page.getByRole('alert')).toBeHidden();
  });
});

test('Chromium finds nothing that stops an install', async ({ site }, info) => {
  const context = await chromium.launchPersistentContext(info.outputPath('profile'), {
    ...launchOptions(),
    serviceWorkers: 'allow',
  });
  const player = new Player(await context.newPage(), site.url);
  await player.open();
  await player.offlineReady();
  const cdp = await context.newCDPSession(player.page);
  expect((await cdp.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  const { data, errors } = await cdp.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(JSON.parse(data).icons.filter(({ purpose }) => purpose === 'maskable')).toHaveLength(2);
  await context.close();
});

test('Install appears with the browser’s offer, and takes it up', async ({ player, page }) => {
  await player.open();
  await expect(player.button('Install')).toBeHidden();
  await page.evaluate(
    `dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt: async () => { window.asked = true; } }))`,
  );
  await player.press('Install');
  expect(await page.evaluate('window.asked')).toBe(true);
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: devices['iPhone 13'].userAgent });

  test('Install explains the way', async ({ player, page }) => {
    await player.open();
    await player.press('Install');
    await expect(page.getByRole('dialog')).toContainText('Add to Home Screen');
  });
});
