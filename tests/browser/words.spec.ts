import { readEntries } from '../../scripts/words/entries';
import { expect, painted, test } from './fixtures';

/** How many pixels of a colour the canvas shows. */
const pixels = (page, [red, green, blue]) =>
  page.evaluate(
    (colour) => {
      const canvas = document.querySelector('canvas');
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      let count = 0;
      for (let at = 0; at < data.length; at += 4) count += colour.every((value, part) => data[at + part] === value);
      return count;
    },
    [red, green, blue],
  );

/** The red of Twemoji's square, which no font and nothing else in the scene has. */
const RED = [0xdd, 0x2e, 0x44];

test('an emoji as a clue is drawn large from the game’s own drawings, which load when needed', async ({
  player,
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => /\/drawings-\d/.test(request.url()) && fetched.push(request.url()));
  await player.playWord('red');
  expect([await pixels(page, RED), fetched.length]).toEqual([0, 0]);
  await player.playWord('', { entries: [{ word: 'red', clue: '🟥' }] });
  await expect.poll(() => pixels(page, RED)).toBeGreaterThan(80 * 80);
  expect(fetched).toHaveLength(1);
});

test('an emoji that has no drawing is shown by the device’s font', async ({ player, page }) => {
  await player.playWord('', { entries: [{ word: 'shout', clue: '😱' }] });
  await page.waitForLoadState('networkidle');
  const shouting = await painted(page, '.picture');
  await player.playWord('', { entries: [{ word: 'shout', clue: '🤠' }] });
  await page.waitForLoadState('networkidle');
  await expect.poll(() => painted(page, '.picture')).not.toBe(shouting);
});

test('every category is chosen by a picture', async ({ player, page }) => {
  await player.open();
  await player.press(/^Words:/);
  const chips = page.locator('.categories .chip');
  await expect(chips).toHaveCount(32);
  const widths = () => chips.locator('img').evaluateAll((images) => images.map(({ naturalWidth }) => naturalWidth));
  await expect.poll(widths).toEqual(Array(32).fill(36));
});

test('a first round needs only the page’s few words', async ({ player, page }) => {
  await page.route('**/words-en-*', (route) => route.abort());
  const html = await (await page.request.get(player.url)).text();
  const entries = readEntries('en');
  const carried = entries.filter(({ clue }) => html.includes(clue)).length;
  expect(carried).toBeGreaterThan(0);
  expect(carried).toBeLessThan(entries.length / 20);
  await player.open();
  await player.start('Play');
  await player.win();
});

test.describe('in a Finnish browser', () => {
  test.use({ locale: 'fi-FI' });

  test('the words and keys are Finnish, and Evil says that it is not', async ({ player, page }) => {
    await player.open();
    await player.start('Daily');
    await expect(page.locator('.keys').first()).toHaveText('QWERTYUIOPÅ');
    await player.win();
    await player.press('Menu', 'Evil');
    await expect(page.getByText('only in English')).toBeVisible();
  });
});
