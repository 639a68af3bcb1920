import { expect, test } from './fixtures';

test('the driver waits for a dialog that is slow to load, and takes no button beneath it', async ({ player, page }) => {
  await player.open();
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/ListsDialog-.*js/, (route) => held.then(() => route.continue()));
  const [pressing] = [player.press('My lists', /^(Results|Evil)$/), await page.waitForRequest(/ListsDialog-.*js/)];
  await expect(player.body).toHaveAttribute('data-busy');
  release();
  await pressing;
  await expect(page.locator('dialog[open] > header h2')).toHaveText(['My lists', 'Results']);
});

test('a mode that cannot be fetched says so, and opens at the next press', async ({ player, page }) => {
  await player.open();
  await page.route(/journey-/, (route) => route.abort());
  await player.press('Journey');
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await page.unroute(/journey-/);
  await player.press('Journey');
  await expect(page.locator('.stops li').first()).toHaveCSS('position', 'absolute');
  await expect(page.getByRole('alert')).toBeHidden();
});

test('without its scene objects a mode is played as text, and the next screen is painted again', async ({
  player,
  page,
  site,
}) => {
  await player.open();
  site.cut = /scene-/;
  await player.press('Journey');
  await expect(page.locator('.stops span').first()).toHaveCSS('opacity', '1');
  await player.start('Stop 1');
  await expect(page.locator('.letters')).toHaveCSS('opacity', '1');
  await player.press('Back', 'Menu');
  await player.ready();
});

test('a connection that drops in a first visit is called that, and the notice goes when it is back', async ({
  player,
  page,
  context,
}) => {
  await player.open();
  await context.setOffline(true);
  await player.press(/^Words/);
  await expect(page.getByRole('alert')).toContainText('offline');
  await context.setOffline(false);
  await expect(page.getByRole('alert')).toBeHidden();
  await player.press(/^Words/);
  await expect(page.locator('.fold > summary').first()).toHaveCSS('display', 'flex');
});

test('a mode that is slow to come shows that it is coming, and Escape calls it off', async ({ player, page }) => {
  await player.open();
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/journey-/, (route) => released.then(() => route.continue()));
  await player.press('Journey');
  await expect
    .poll(() => page.evaluate(() => Number.parseFloat(getComputedStyle(document.body, '::after').scale)))
    .toBeGreaterThan(0);
  await page.keyboard.press('Escape');
  release();
  await player.finds('body[data-screen="menu"]:not([data-busy])');
  await expect(player.button('Play')).toBeVisible();
});

test('after a reload in mid-round the keyboard has the focus', async ({ player, page }) => {
  await player.playWord('otter');
  await player.game();
  await player.reload();
  await expect(page.getByRole('toolbar')).toBeFocused();
});
