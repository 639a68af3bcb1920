// Nothing is thrown away unasked, and what the page says is so.
import { STARTS, saveList } from '../../scripts/driver/modes';
import { CLASSIC } from '../../src/core/rules';
import { expect, test } from './fixtures';

test('in Arcade, Give up says that it ends the run, and stops the clock while it asks', async ({ player, page }) => {
  await page.clock.install();
  await player.open();
  await STARTS.Arcade(player);
  await player.press('Give up');
  await expect(page.getByRole('dialog')).toContainText('It ends your run.');
  await expect(page.locator('.key')).toHaveCount(0);
  await page.clock.fastForward('05:00');
  await player.press('Keep playing');
  await expect(page.locator('.key')).toHaveCount(26);
  await player.press('Give up', 'Give up');
  await expect(page.getByRole('heading', { name: 'The crow wins!' })).toBeVisible();
});

test('Arcade’s next word comes after Mute, and its dialog shows a run that waits between words', async ({ player }) => {
  await player.open();
  await STARTS.Arcade(player);
  await player.win();
  await player.press('Mute');
  await player.sees('play');
  await player.press('Pause', 'Menu', 'Arcade');
  await expect(player.button(/^Against the clock/)).toContainText('Continue');
});

test('letters typed in Solve outlive a reload', async ({ player, page }) => {
  await player.playWord('otter');
  await player.press('Solve');
  await player.type('ott');
  await expect(page.locator('.letters .draft')).toHaveCount(3);
  await player.reload();
  await player.type('er');
  await player.press('Check');
  await player.shows('otter', 6);
});

test('keys of letters that the rules show are marked as such, and a one-word link offers no replay', async ({
  player,
  page,
}) => {
  await player.playWord('otter', { rules: { ...CLASSIC, reveal: 2 } });
  await expect(page.locator('[data-shown]')).toHaveText(['T', 'O']);
  await expect(player.key('o')).toHaveAccessibleName('O, shown from the start');
  await player.win();
  await expect(page.locator('.result .actions button')).toHaveText(['Keep this list', 'Menu']);
});

test('Share warns that an address on this computer opens nowhere else', async ({ player, page }) => {
  await player.open();
  await saveList(player, 'comet');
  await player.press('Share');
  await expect(page.getByText('only on this computer')).toBeVisible();
});

test('a failed download is told, and the message goes when a retry works', async ({ player, page }) => {
  await player.open();
  await page.route(/RulesDialog/, (route) => route.abort());
  await player.press('Rules');
  await expect(page.getByRole('alert')).toContainText('offline');
  await page.unroute(/RulesDialog/);
  await page.getByRole('button', { name: 'Rules' }).press('Enter');
  await expect(page.getByRole('dialog', { name: 'Rules' })).toBeVisible();
  await expect(page.locator('.how-to')).toHaveCSS('display', 'grid');
  await expect(page.getByRole('alert')).toBeHidden();
});
