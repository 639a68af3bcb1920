import { STARTS, saveList } from '../../scripts/driver/modes';
import { Player } from '../../scripts/driver/player';
import { expect, painted, test } from './fixtures';

async function secondTab({ page, url }) {
  const other = new Player(await page.context().newPage(), url);
  await other.open();
  return other;
}

test.beforeEach(({ player }) => player.open());

test('a tab at the menu follows the settings of another, and muting changes nothing else', async ({ player, page }) => {
  const other = await secondTab(player);
  const gallows = await painted(other.page, '.picture');
  await player.press('Settings');
  await page.getByRole('radio', { name: 'Snowman' }).check();
  await expect.poll(() => painted(other.page, '.picture')).not.toBe(gallows);
  await other.press('Mute');
  await expect(page.locator('[aria-pressed]')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('radio', { name: 'Snowman' })).toBeChecked();
});

test('open Scores follow another tab’s wins and its reset', async ({ player, page }) => {
  const other = await secondTab(player);
  await player.press('Scores');
  await other.start('Play');
  await other.win();
  await expect(page.locator('.figures dd')).toHaveText(['1', '1', '1', '1']);
  await page.locator('.bests summary').click();
  await expect(page.getByRole('row')).toHaveCount(2);
  await other.press('Menu', 'Scores', 'Reset', 'Reset');
  await expect(page.getByText('Play a round, and your wins')).toBeVisible();
});

test('renaming a list keeps the words that another tab adds while the editor is open', async ({ player, page }) => {
  await saveList(player, 'comet\norbit');
  const other = await secondTab(player);
  await player.press('Edit');
  await other.press('My lists', 'Edit');
  await other.page.getByLabel('Words, with clues').waitFor();
  await player.fill(/^Name$/, 'Sky');
  await other.fill('Words, with clues', 'moon\nstar');
  await other.press('Save');
  await expect(other.page.getByRole('region', { name: 'Space' })).toContainText('4 words');
  await player.press('Save');
  for (const tab of [page, other.page]) await expect(tab.getByRole('region', { name: 'Sky' })).toContainText('4 words');
});

test('a classroom letter that is undone and replaced in one tab is drawn in the other', async ({ player }) => {
  await STARTS.Classroom(player);
  const { hits, misses } = await player.keys();
  const other = await secondTab(player);
  await player.type(misses[0]);
  await expect(other.key(misses[0])).toHaveAttribute('data-verdict', 'miss');
  await player.press('Undo');
  await player.type(hits[0]);
  await expect(other.page.locator('[data-verdict]')).toHaveAttribute('data-key', hits[0]);
  for (const box of ['.word', '.hud'])
    await expect.poll(async () => (await painted(other.page, box)) - (await painted(player.page, box))).toBe(0);
});

test('a tab whose list is deleted in another goes to the menu', async ({ player }) => {
  await STARTS['My lists'](player);
  const other = await secondTab(player);
  await other.press('Menu', 'My lists', 'Delete');
  await player.sees('menu');
});

test('two tabs that type in New list each keep their text, whichever saves', async ({ player, page, context }) => {
  const other = new Player(await context.newPage(), player.url);
  await other.open();
  for (const tab of [player, other]) await tab.press('My lists', 'New list');
  await player.fill('Words, with clues if you like', 'otter');
  await other.fill('Words, with clues if you like', 'comet');
  await expect(other.page.getByLabel('Word 1')).toHaveValue('comet');
  await other.reload();
  await other.press('My lists', /^New list/);
  await expect(other.page.getByLabel('Word 1')).toHaveValue('comet');
  await other.press('Save');
  await expect(other.button('Edit')).toBeVisible();
  await player.reload();
  await player.press('My lists', /^New list/);
  await expect(page.getByLabel('Word 1')).toHaveValue('otter');
});
