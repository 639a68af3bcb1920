import { readFileSync } from 'node:fs';
import { saveList } from '../../scripts/driver/modes';
import { Player, WITH_STORE } from '../../scripts/driver/player';
import { seal, VERSION } from '../../src/app/storage/envelope';
import { expect, test } from './fixtures';

test('with storage blocked the game plays from memory, under a warning', async ({ player, page }) => {
  await page.addInitScript(`IDBFactory.prototype.open = () => { throw new DOMException('Blocked', 'SecurityError'); }`);
  await player.open();
  await expect(page.getByRole('alert')).toContainText('not saving');
  await player.start('Play');
  await player.guessBlindly();
});

test('a full storage is reported, and takes the missed moves once it has room', async ({ player, page }) => {
  await player.playWord('otter');
  await page.evaluate(`window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => { throw new DOMException('Full', 'QuotaExceededError'); }; 0`);
  await player.type('t');
  await expect(page.getByRole('alert')).toContainText('not saving');
  await page.evaluate('IDBObjectStore.prototype.put = window.put; 0');
  await player.type('e');
  await expect.poll(async () => (await player.game()).round.moves.length).toBe(2);
});

test('a dropped connection is reopened without a word', async ({ player, page }) => {
  await page.addInitScript(`const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) { window.first ??= this; return transaction.apply(this, args); }`);
  await player.playWord('otter');
  await page.evaluate('first.close()');
  await player.type('t');
  await expect.poll(async () => (await player.game()).round.moves.length).toBe(1);
  await expect(page.getByRole('alert')).toBeHidden();
});

test('a damaged save is kept aside and offered as a download, and the rest loads', async ({ player, page }) => {
  const record = seal({ mode: 'play', round: 7 });
  await player.open();
  await player.press('Mute');
  await player.store({ 'live/games/play': record });
  await player.reload();
  await expect(page.getByRole('alert')).toContainText('could not be read');
  await expect(player.button('Mute')).toHaveAttribute('aria-pressed', 'true');
  const [download] = await Promise.all([page.waitForEvent('download'), player.press('Download')]);
  expect(Object.values(JSON.parse(readFileSync(await download.path(), 'utf8')))).toEqual([record]);
});

/** Opens the game's database as a tab of another release would, and gives the name of the error if that fails. */
const openAt = (page, version, records = {}) =>
  page.evaluate(
    ([version, records]) =>
      new Promise((resolve) => {
        const request = indexedDB.open(`hangman:${new URL('.', location.href).pathname}`, version);
        request.onupgradeneeded = ({ oldVersion }) => {
          const store = oldVersion === 0 && request.result.createObjectStore('records');
          for (const [key, value] of Object.entries(records)) store.put(value, key);
        };
        request.onerror = () => resolve(request.error.name);
        request.onsuccess = () => {
          request.result.onversionchange = () => request.result.close();
          resolve('open');
        };
      }),
    [version, records],
  );

test('a released save is upgraded, also after a first try was cut short, and an old tab is shut out', async ({
  player,
  page,
  context,
  site,
}) => {
  const save = JSON.parse(readFileSync('tests/fixtures/formats/save-2-term.json', 'utf8'));
  const old = await context.newPage();
  await old.goto(`${site.url}third-party-notices.txt`);
  expect(await openAt(old, 1, save)).toBe('open');
  const cutShort = await context.newPage();
  await cutShort.addInitScript(`const { put } = IDBObjectStore.prototype; let puts = 0;
    IDBObjectStore.prototype.put = function (...args) { if (++puts % 9 === 0) this.transaction.abort(); return put.apply(this, args); }`);
  await cutShort.goto(site.url);
  await expect(cutShort.getByRole('alert')).toContainText('not saving');
  await cutShort.close();
  expect(await new Player(old, site.url).records()).toEqual(save);

  await player.open();
  await player.start('Continue stop 12');
  await player.shows('___e_', 11);
  await expect(page.getByRole('alert')).toBeHidden();
  expect(await openAt(old, 1)).toBe('VersionError');
});

test('a tab says at once that it must reload when a later version takes the save', async ({
  player,
  page,
  context,
  site,
}) => {
  await player.playWord('otter');
  const later = await context.newPage();
  await later.goto(`${site.url}third-party-notices.txt`);
  expect(await openAt(later, VERSION + 1)).toBe('open');
  await expect(page.getByRole('alert')).toContainText('A newer version of the game has taken over your save');
  await Promise.all([page.waitForEvent('load'), player.press('Reload')]);
});

test('a back-up carries lists and statistics to another device, and a bad file changes nothing', async ({
  player,
  page,
  browser,
}) => {
  await player.open();
  await player.start('Play');
  await player.win();
  await player.press('Menu');
  await saveList(player, 'comet\norbit');
  await player.press('Close', 'Settings');
  const [download] = await Promise.all([page.waitForEvent('download'), player.press('Save a back-up')]);
  const buffer = readFileSync(await download.path());

  const other = new Player(await browser.newPage(), player.url);
  const restore = (bytes) =>
    other.page
      .getByLabel('Restore a back-up')
      .setInputFiles({ name: 'b.json', mimeType: 'application/json', buffer: bytes });
  await other.open();
  await other.press('Settings');
  await restore(buffer.subarray(0, 200));
  await expect(other.page.getByRole('alert')).toContainText('Nothing has changed');
  expect(await other.records()).toEqual({});
  await restore(buffer);
  await expect(other.page.getByRole('alert')).toContainText('merged');
  await other.press('Close', 'Scores');
  await expect(other.page.locator('.figures dd')).toHaveText(['1', '1', '1', '1']);
  await other.press('Close', 'My lists');
  await expect(other.page.getByRole('region', { name: 'Space' })).toContainText('2 words');
  await other.page.close();
});

test('the page’s policy refuses inline scripts', async ({ page, site }) => {
  await page.goto(site.url);
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' })),
  );
  expect(await page.evaluate('window.ran')).toBeUndefined();
  await expect(page.locator('meta[http-equiv]')).toHaveAttribute('content', /^default-src 'none'(?!.*unsafe)/);
});

test('the browser is asked to keep the saves once there is something to lose', async ({ player, page }) => {
  await page.addInitScript('window.asked = 0; navigator.storage.persist = async () => ++window.asked');
  await player.open();
  await player.start('Play');
  await player.win();
  expect(await page.evaluate('asked')).toBe(0);
  await player.press('Menu');
  await expect.poll(() => page.evaluate('asked')).toBe(1);
});

test('a storage that fails for a moment is tried again unasked', async ({ player, page }) => {
  await player.playWord('otter');
  await page.evaluate(`window.transaction = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = () => { throw new DOMException('Lost', 'UnknownError'); }; 0`);
  await player.type('t');
  await expect(page.getByRole('alert')).toContainText('not saving');
  await page.evaluate('IDBDatabase.prototype.transaction = window.transaction; 0');
  await expect(page.getByRole('alert')).toBeHidden({ timeout: 15_000 });
  await player.reload();
  await player.shows('_tt__', 6);
});

test('site data that is cleared in mid-round is told of, and the round is saved again', async ({
  player,
  page,
  context,
  site,
}) => {
  await player.playWord('otter');
  await player.type('t');
  await expect.poll(async () => (await player.game()).round.moves.length).toBe(1);
  await (await context.newCDPSession(page)).send('Storage.clearDataForOrigin', {
    origin: new URL(site.url).origin,
    storageTypes: 'all',
  });
  await player.type('e');
  await expect(page.getByRole('alert')).toContainText('has cleared');
  await expect.poll(async () => (await player.game()).round.moves.length).toBe(2);
});

/** Keeps every write waiting, as a slow disk does, until the function that it gives is called. */
async function stallDisk(context, site) {
  const other = await context.newPage();
  await other.goto(`${site.url}third-party-notices.txt`);
  await other.evaluate(`new Promise((stalled) => (${WITH_STORE})('readwrite', (store) => {
    const again = () => { store.count().onsuccess = () => stalled() ?? again(); };
    again();
    return () => {};
  }))`);
  return () => other.close();
}

test('moves that were shown outlast a page that is left before the disk has them', async ({
  player,
  page,
  context,
  site,
}) => {
  await player.playWord('otter');
  await player.game();
  const freeDisk = await stallDisk(context, site);
  await player.type('zte');
  await player.shows('_tte_', 5);
  await page.goto('about:blank');
  await freeDisk();
  await page.goto(site.url);
  await player.shows('_tte_', 5);
  await expect.poll(() => page.evaluate('localStorage.length')).toBe(0);
  await expect(page.getByRole('alert')).toBeHidden();
});

test('another tab saves the last moves of one that closed, and plays on from them', async ({
  player,
  page,
  context,
  site,
}) => {
  await player.playWord('otter');
  const second = new Player(await context.newPage(), site.url);
  await second.open();
  const freeDisk = await stallDisk(context, site);
  await player.type('zt');
  await player.shows('_tt__', 5);
  await page.goto('about:blank');
  await freeDisk();
  await expect.poll(async () => (await second.game()).round.moves.length).toBe(2);
  await second.type('e');
  await second.shows('_tte_', 5);
});

test('last moves that others have overtaken change nothing', async ({ player, page, context, site }) => {
  await player.playWord('otter');
  await player.game();
  const freeDisk = await stallDisk(context, site);
  await player.type('z');
  await player.shows('_____', 5);
  await page.goto(`${site.url}third-party-notices.txt`);
  const left = await page.evaluate('Object.entries(localStorage)');
  expect(left).toHaveLength(1);
  await freeDisk();
  await player.open();
  await player.type('t');
  await expect.poll(async () => (await player.game()).round.moves.length).toBe(2);
  await page.evaluate(([entry]) => localStorage.setItem(...entry), left);
  await player.reload();
  await player.shows('_tt__', 5);
});

test('with local storage blocked the game saves as ever', async ({ player, page }) => {
  await page.addInitScript(
    `Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('Blocked', 'SecurityError'); } })`,
  );
  await player.playWord('otter');
  await player.type('t');
  await expect.poll(async () => (await player.game()).round.moves.length).toBe(1);
  await player.reload();
  await player.shows('_tt__', 6);
});
