import { STARTS } from '../../scripts/driver/modes';
import { COUNT_FRAMES } from '../../scripts/driver/player';
import { wordOf } from '../../src/core/round';
import { announced, expect, painted, test } from './fixtures';

const [CLEARED, OPEN, LOCKED] = ['255,245,223', '255,201,77', '75,64,153'];

/** The colour that the canvas has under each stop's button. */
const stones = (page) =>
  page.locator('.stops button').evaluateAll((buttons) =>
    buttons.map((button) => {
      const { x, y, width } = button.getBoundingClientRect();
      const pen = document.querySelector('canvas').getContext('2d');
      return [...pen.getImageData(x + width * 0.24, y + width / 2, 1, 1).data].slice(0, 3).join();
    }),
  );

test('a new player is guessing in two presses, and a cleared stop opens the next', async ({ player, page }) => {
  await player.open();
  await player.press('Journey');
  await expect(player.button(/^Stop 2\. Not reached/)).toBeDisabled();
  await player.start('Stop 1');
  await player.clearStop();
  await expect(page.getByRole('img', { name: '3 stars' })).toBeVisible();
  await player.press('Walk on');
  await page.waitForFunction(() => !history.state.inner);
  await player.reload();
  await player.sees('map');
  await expect(player.button('Stop 1. 3 stars')).toBeVisible();
  await expect(player.button('Stop 2')).toHaveAttribute('aria-current', 'step');
  await expect.poll(() => stones(page)).toEqual([CLEARED, OPEN, ...Array(8).fill(LOCKED)]);
  await page.goBack();
  await expect(player.button('Journey')).toHaveAccessibleDescription('3 stars');
});

test('the arrow, Escape and Back all lead from a stop to the map, after a reload too', async ({ player, page }) => {
  await player.reach(3);
  for (const leave of [() => player.press('Back'), () => page.keyboard.press('Escape'), () => page.goBack()]) {
    await player.start('Play stop 3');
    // Reading the save waits for the deal to be written; a script can reload sooner than that.
    await player.game();
    await player.reload();
    await leave();
    await player.sees('map');
    await page.waitForFunction(() => !history.state.inner);
  }
  await page.goBack();
  await player.sees('menu');
});

test('the map explains the sign of the next stop, and of any that is pressed before it is reached', async ({
  player,
  page,
}) => {
  await player.reach(3);
  await expect(page.locator('.map-panel > p')).toContainText('Stop 3: If the golden key hits');
  await player.button(/^Stop 6\b/).click({ force: true });
  await expect(page.locator('.map-panel > p')).toContainText('Stop 6: Each hit uncovers');
  await player.sees('map');
});

for (const [width, height] of [
  [320, 568],
  [844, 390],
  [700, 700],
  [1280, 720],
]) {
  test(`at ${width}x${height} each stop’s button lies on its painted stone`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    await player.open();
    await player.press('Journey');
    await expect(page.locator('.stops button')).toHaveCount(10);
    await expect.poll(() => stones(page)).toEqual([OPEN, ...Array(9).fill(LOCKED)]);
  });
}

test('the crow bars its row to keys and typing alike, and a screen reader is told', async ({ player, page }) => {
  await player.reach(32);
  await player.start('Play stop 32');
  await expect(announced(page)).toContainText('The crow bars a row of keys each turn.');
  // It keeps off a row that has all the missing letters, so it may take a turn to settle.
  if ((await page.locator('[data-barred]').count()) === 0) await player.type('z');
  const key = await page.locator('[data-barred]').first().getAttribute('data-key');
  await expect(player.key(key)).toHaveAccessibleName(/, barred$/);
  await expect(page.locator('.perch')).toBeVisible();
  const { round } = await player.game();
  await player.type(key);
  await expect(announced(page)).toHaveText('That key is barred for now.');
  expect((await player.game()).round).toEqual(round);
});

test('a duel wins a hat that is worn on the menu, and the album has its word', async ({ player, page }) => {
  await player.reach(10);
  await player.press('Menu');
  const own = await painted(page, '.picture');
  await player.start('Journey', 'Play stop 10');
  await player.clearStop();
  await expect(page.getByText('A hat for you: Straw hat!')).toBeVisible();
  const word = wordOf((await player.game()).round);
  await player.press('Walk on');
  await expect(page.getByRole('heading', { name: /The Forest/ })).toBeVisible();
  await player.press('Menu', 'Scores', 'Album', / 1 of \d+$/);
  await expect(page.locator('.cards b')).toHaveText([word]);
  await player.press('Close', 'Close', 'Close');
  await expect.poll(() => painted(page, '.picture')).not.toBe(own);
  await player.press('Settings');
  await page.getByRole('radio', { name: 'His own' }).check();
  await player.press('Close');
  await expect.poll(() => painted(page, '.picture')).toBe(own);
});

test.describe('with motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  test('the hero walks on, and then the map draws no more frames', async ({ player, page }) => {
    await page.addInitScript(COUNT_FRAMES);
    await player.open();
    await STARTS.Journey(player);
    await player.clearStop();
    await player.press('Walk on');
    await player.sees('map');
    const arriving = await painted(page, '.picture');
    const stillFor = (ms) =>
      page.evaluate(
        `(async (before) => { await new Promise((done) => setTimeout(done, ${ms})); return frames_ === before; })(frames_)`,
      );
    await expect.poll(() => stillFor(700)).toBe(true);
    expect(await painted(page, '.picture')).not.toBe(arriving);
  });
});

test('stars that have yet to land take no press from the way on', async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await player.reach(1);
  await player.start('Play stop 1');
  await player.clearStop();
  const hit = await player.button('Walk on').evaluate((button) => {
    for (const animation of document.querySelector('.stars').getAnimations({ subtree: true }))
      animation.currentTime = 0;
    const { x, y, width } = button.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + 4).textContent;
  });
  expect(hit).toBe('Walk on');
});
