import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures';

/** Opens the game inside another page, which allows it scripts and storage and nothing more. */
async function inFrame({ page, site }, address = site.url) {
  site.files.set(
    'host.html',
    Buffer.from(
      `<input autofocus><iframe sandbox="allow-scripts allow-same-origin" allow="web-share 'none'; clipboard-write 'none'" width="340" height="580" src="${address}"></iframe>`,
    ),
  );
  await page.goto(`${site.url}host.html`);
  const frame = page.frameLocator('iframe');
  await frame.locator('body.painted').waitFor();
  return frame;
}

test('in a frame, a click on a key brings the keyboard too', async ({ player, page, site }) => {
  const frame = await inFrame({ page, site }, player.linkTo('otter'));
  await page.locator('input').click();
  await frame.locator('[data-key="t"]').click();
  await page.keyboard.press('e');
  await expect(frame.locator('body')).toHaveAttribute('data-pattern', '_tte_');
});

test('a download that a frame forbids is told of, and its text can be copied', async ({ page, site }) => {
  const frame = await inFrame({ page, site });
  for (const name of ['Settings', 'Save a back-up', 'Copy'])
    await frame.getByRole('button', { name, exact: true }).last().click({ delay: 350 });
  await expect(frame.getByRole('dialog').getByRole('alert')).toContainText(/forbids downloads.*Copied/);
  await page.locator('input').press('ControlOrMeta+v');
  await expect(page.locator('input')).toHaveValue(/^\{"format":"hangman-backup"/);
});

test('where the share sheet is not allowed, the text is copied', async ({ player, page }) => {
  await page.addInitScript(`navigator.share = () => Promise.reject(new DOMException('No', 'NotAllowedError'))`);
  await player.open();
  await player.start('Daily');
  await player.lose();
  await player.press('Share', 'Share');
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText('Copied.');
});

test('a dialog keeps clear of a notch', async ({ player, page, context }) => {
  await (await context.newCDPSession(page)).send('Emulation.setSafeAreaInsetsOverride', {
    insets: { top: 47, bottom: 34 },
  });
  await player.open();
  await player.press(/^Words/);
  const words = page.getByRole('dialog', { name: 'Words' });
  await words.evaluate((dialog) => Promise.all(dialog.getAnimations().map(({ finished }) => finished)));
  const { y, height } = await words.boundingBox();
  expect([y >= 47, y + height <= page.viewportSize().height - 34]).toEqual([true, true]);
});

test('the screen is kept on during a lesson, and no longer', async ({ player, page }) => {
  await page.addInitScript(`window.locks = 0;
    Object.defineProperty(navigator, 'wakeLock', { value: { request: async () => (locks++, { release: () => locks-- }) } })`);
  await player.open();
  await player.start('Classroom', 'Start');
  await expect.poll(() => page.evaluate('locks')).toBe(1);
  await player.press('Menu');
  await expect.poll(() => page.evaluate('locks')).toBe(0);
});

test('a browser that translates the page leaves the keys and the word', async ({ player, page }) => {
  const translated = (selector) =>
    page.locator(selector).evaluateAll((all) => [...new Set(all.map((one) => one.translate))]);
  await player.playWord('otter');
  await player.type('t');
  expect(await translated('.key span, .letters [lang]')).toEqual([false]);
  await player.win();
  expect(await translated('.meaning b')).toEqual([false]);
});

test.describe('with a mouse', () => {
  test.use({ hasTouch: false, isMobile: false });

  test('a kana from an input method is a guess', async ({ player, page, context }) => {
    await player.playWord('さくら', { language: 'ja' });
    await expect(page.locator('input')).toBeFocused();
    const cdp = await context.newCDPSession(page);
    for (const text of ['k', 'く'])
      await cdp.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
    await player.shows('___', 6);
    await cdp.send('Input.insertText', { text: 'く' });
    await player.shows('_く_', 6);
    await page.keyboard.press('Escape');
    await player.sees('menu');
  });
});

test('a covered picture is covered in the page too, which is what forced colours show', async ({ player, page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await player.reach(6);
  await player.start('Play stop 6');
  await expect(page.locator('.emoji:visible > *')).toHaveCSS('clip-path', /85%/);
  await expect(page.locator('.emoji:visible')).toHaveCount(1);
});

test('lists that the browser may clear are one tap from a back-up', async ({ player, page }) => {
  await page.addInitScript('navigator.storage.persisted = async () => false');
  await player.open();
  await player.press('My lists', 'New list');
  await player.fill('Words, with clues if you like', 'otter\nseal');
  await player.press('Save');
  await expect(page.getByText('in no back-up')).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent('download'), player.press('Save a back-up')]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('otter');
  await expect(page.getByText('in no back-up')).toBeHidden();
});
