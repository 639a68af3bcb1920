import { expectColumn, saveList } from '../../scripts/driver/modes';
import { Player } from '../../scripts/driver/player';
import { release } from '../../scripts/driver/site';
import { CLASSIC } from '../../src/core/rules';
import { expect, test } from './fixtures';

const field = (page) => page.getByLabel('Words, with clues');
const pick = (page, text) =>
  page.getByLabel('Pick a file').setInputFiles({ name: 'more.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });

test('an edit outlives Escape, Back and a reload, until it is saved or discarded', async ({ player, page }) => {
  await player.open();
  await saveList(player, 'comet\norbit');
  await player.press('Edit');
  await field(page).fill('moon');
  const ways = [
    () => page.keyboard.press('Escape'),
    () => page.goBack(),
    () => player.reload().then(() => player.press('My lists')),
  ];
  for (const leave of ways) {
    await expectColumn(page, 'word', ['comet', 'orbit', 'moon']);
    await leave();
    await expect(page.getByRole('region', { name: 'Space' })).toContainText('2 words · Unsaved changes');
    await player.press('Edit');
  }
  await player.press('Discard', 'Cancel');
  await expectColumn(page, 'word', ['comet', 'orbit', 'moon']);
  await player.press('Discard', 'Discard');
  await expectColumn(page, 'word', ['comet', 'orbit']);
  await field(page).fill('star');
  await player.press('Save');
  await expect(page.getByRole('region', { name: 'Space' }).getByRole('heading')).toHaveText('Space 3 words');
  expect(await player.records('edit/')).toEqual({});
});

test('a file adds to a list or replaces it, can be taken away again, and outlives a reload', async ({
  player,
  page,
}) => {
  await player.open();
  await saveList(player, 'comet - icy\norbit - a path');
  await player.press('Edit');
  await pick(page, 'moon\ncomet');
  await expectColumn(page, 'word', ['comet', 'orbit', 'moon', 'comet']);
  await page.getByRole('radio', { name: 'Replace them' }).check();
  await expectColumn(page, 'word', ['moon', 'comet']);
  await player.reload();
  await player.press('My lists', 'Edit');
  await expectColumn(page, 'word', ['moon', 'comet']);
  await player.press('Remove the file');
  await expectColumn(page, 'clue', ['icy', 'a path']);
  await pick(page, 'star');
  await expectColumn(page, 'word', ['comet', 'orbit', 'star']);
  await pick(page, 'sun');
  await expectColumn(page, 'word', ['comet', 'orbit', 'star', 'sun']);
  await player.press('Save');
  await expect(page.getByRole('region', { name: 'Space' })).toContainText('4 words');
});

test('a deleted list can come back after a reload, until it is erased for good', async ({ player, page }) => {
  await player.open();
  await saveList(player, 'comet');
  await player.press('Delete');
  await player.button('Undo').waitFor();
  await player.reload();
  await player.press('My lists', 'Undo', 'Delete', 'Erase for good');
  await page.locator('.danger').click();
  await expect(page.getByText('Bring your own words')).toBeVisible();
  expect(JSON.stringify(await player.records())).not.toContain('comet');
});

test('a list from a link keeps its rules and picture when it is renamed', async ({ player, page }) => {
  await player.playWord('otter', { rules: { ...CLASSIC, lives: 9 }, picture: 'snowman' });
  await player.win();
  await player.press('Menu', 'My lists', 'Keep this list', 'Edit');
  await player.fill(/^Name$/, 'Mine');
  await player.press('Save');
  await page.getByRole('region', { name: 'Mine' }).waitFor();
  expect(Object.values(await player.records('list/'))).toMatchObject([
    { data: { name: 'Mine', rules: { lives: 9 }, picture: 'snowman' } },
  ]);
});

test('a list that does not fit is refused by name, stays in the editor, and blocks no move', async ({
  player,
  page,
}) => {
  await page.addInitScript(`const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (key.startsWith('list/')) throw new DOMException('Full', 'QuotaExceededError');
      return put.call(this, value, key);
    }`);
  await player.open();
  await player.press('My lists', 'New list');
  await player.fill(/^Name$/, 'Huge');
  await field(page).fill('comet');
  await player.press('Save');
  await expect(page.getByRole('alert')).toContainText('“Huge” was not saved');
  await expect(field(page)).toHaveValue('comet');
  await page.reload();
  await player.start('Play');
  await player.win();
  await expect.poll(() => player.records('result/')).not.toEqual({});
  await expect(page.getByRole('alert')).toBeHidden();
});

test('no field lets the phone correct a word', async ({ player, page }) => {
  await player.open();
  await player.press('Two players');
  await expect(page.getByLabel('Secret word')).toHaveAttribute('autocorrect', 'off');
  await player.press('Close', 'My lists', 'New list');
  await expect(field(page)).toHaveAttribute('autocorrect', 'off');
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a list can be typed and saved while another tab takes an update', async ({ player, page, site, context }) => {
    await player.open();
    await player.offlineReady();
    await player.press('My lists', 'New list');
    await field(page).fill('comet');
    await expectColumn(page, 'word', ['comet']);
    const other = new Player(await context.newPage(), site.url);
    await other.open();
    site.files = release(1);
    await other.page.evaluate(() => navigator.serviceWorker.ready.then((registration) => void registration.update()));
    await expect(other.page.locator('html')).toHaveAttribute('data-release', '1');
    await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
    await field(page).fill('comet\norbit');
    await player.press('Save');
    await expect(page.locator('.own-list')).toContainText('2 words');
  });
});
