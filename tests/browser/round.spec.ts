import { COUNT_FRAMES } from '../../scripts/driver/player';
import { CLASSIC } from '../../src/core/rules';
import { PICTURES } from '../../src/pictures';
import { announced, expect, painted, test } from './fixtures';

test.describe('on a phone', () => {
  test.use({
    hasTouch: true,
    isMobile: true,
    deviceScaleFactor: 2,
    contextOptions: { reducedMotion: 'no-preference' },
  });

  /** A test is quicker than a thumb, so a key press parts its taps, or two on one spot would pass for a double tap. */
  async function tap(control) {
    await control.page().keyboard.press('Shift');
    await control.tap();
  }

  test('one tap starts a round, taps win it, and the score carries into the next', async ({ player, page }) => {
    await player.open();
    await player.button('Play').tap();
    await player.sees('play');
    const { round } = await player.game();
    for (const key of (await player.keys()).hits) await tap(player.key(key));
    await player.shows(round.word, 6);
    await expect(page.getByRole('heading', { name: 'You survived!' })).toBeVisible();
    const total = Number(await page.locator('.points').textContent());
    await tap(player.button('Next word'));
    await player.sees('play');
    await expect(page.locator('.standing')).toContainText(`Score: ${total}.`);
    expect((await player.game()).round.word).not.toBe(round.word);
  });

  test('a key commits on release, sliding off cancels, and two thumbs work', async ({ player, page, context }) => {
    await player.playWord('penguin');
    await player.key('q').tap({ trial: true });
    const cdp = await context.newCDPSession(page);
    const on = async (key, id = 0) => {
      const box = await player.key(key).boundingBox();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2, id };
    };
    const touch = (type, ...touchPoints) => cdp.send('Input.dispatchTouchEvent', { type, touchPoints });

    await touch('touchStart', await on('q'));
    await expect(player.key('q')).toHaveClass(/down/);
    await touch('touchMove', await on('f'));
    await touch('touchEnd');
    await touch('touchStart', await on('e'));
    await touch('touchStart', await on('e'), await on('n', 1));
    await player.shows('_______', 6);
    await touch('touchEnd');
    await player.shows('_en___n', 6);
  });

  test('a double tap costs one life, vibrates once and does not zoom', async ({ player, page }) => {
    await page.addInitScript('window.buzzes = 0; navigator.vibrate = () => ++window.buzzes');
    await player.playWord('penguin');
    await player.key('z').tap({ trial: true });
    const box = await player.key('z').boundingBox();
    for (let tap = 0; tap < 3; tap++) await page.touchscreen.tap(box.x + 10, box.y + 10);
    await expect(page.locator('.note')).toHaveText('You already tried Z.');
    await player.shows('_______', 5);
    expect(await page.evaluate('[visualViewport.scale, buzzes]')).toEqual([1, 1]);
  });

  test('the whole word is typed on the game’s own keys, and a wrong one costs a life', async ({ player, page }) => {
    await player.playWord('cat');
    await player.key('a').tap();
    await player.button('Solve').tap();
    expect(await page.locator('input, textarea').count()).toBe(0);
    for (const control of [player.key('b'), player.key('t'), player.button('Check')]) await tap(control);
    await player.shows('_a_', 5);
    for (const control of [
      player.button('Solve'),
      player.key('c'),
      player.key('x'),
      player.button('Erase'),
      player.key('t'),
      player.button('Check'),
    ])
      await tap(control);
    await player.shows('cat', 5);
  });

  test('the loop sleeps once the show has settled, and a key wakes it', async ({ player, page }) => {
    await page.addInitScript(COUNT_FRAMES);
    await player.playWord('penguin');
    await player.key('z').tap();
    // These waits are the measure itself: all must settle in five seconds, and then stay still.
    await page.waitForTimeout(6000);
    const settled = await page.evaluate('frames_');
    await page.waitForTimeout(2000);
    expect(await page.evaluate('frames_')).toBe(settled);
    await player.type('e');
    await expect.poll(() => page.evaluate('frames_')).toBeGreaterThan(settled + 5);
  });

  for (const picture of Object.keys(PICTURES)) {
    test(`both endings of the ${picture} are played in motion`, async ({ player, page }) => {
      for (const end of ['lose', 'win']) {
        await player.playWord('otter', { picture });
        await player[end]();
        const frames = new Set();
        await expect.poll(async () => frames.add(await painted(page, '.picture')).size, { intervals: [150] }).toBe(5);
      }
    });
  }
});

test.describe('on a desktop', () => {
  test.use({ viewport: { width: 1280, height: 720 } });

  test('six misses each change the picture, and the loss reveals the word', async ({ player, page }) => {
    await player.playWord('Ice cream');
    await player.shows('___ _____', 6);
    expect((await page.content()).toLowerCase()).not.toContain('ice cream');
    const pictures = new Set([await painted(page, '.picture')]);
    for (const [index, key] of [...'bdfghj'].entries()) {
      await player.type(key);
      await expect.poll(async () => pictures.add(await painted(page, '.picture')).size).toBe(index + 2);
    }
    await player.shows('Ice cream', 0);
    await expect(announced(page)).toHaveText('The crow wins! The word was Ice cream.');
    await page.keyboard.press('Enter');
    await player.sees('menu');
  });

  test('each guess is marked by shape and announced once', async ({ player, page }) => {
    await player.playWord('otter');
    await player.type('T');
    await expect(announced(page)).toHaveText('Yes, T 2 times. blank, T, T, blank, blank. 6 lives left.');
    await player.type('z');
    await expect(announced(page)).toHaveText('No Z. Head. blank, T, T, blank, blank. 5 lives left.');
    const shapeOf = (key) =>
      player
        .key(key)
        .locator('span')
        .evaluate((cap) => {
          const { content, rotate } = getComputedStyle(cap, '::after');
          return `${content} ${rotate}`;
        });
    expect(new Set([await shapeOf('t'), await shapeOf('z'), await shapeOf('a')]).size).toBe(3);
  });

  test('shortcuts, repeats, dead keys and composition are no guesses, but AltGr letters are', async ({
    player,
    page,
  }) => {
    await player.playWord('żółw', { language: 'pl' });
    for (const key of ['Control+b', 'Alt+b', 'Meta+b', 'Shift', 'ArrowLeft', '4', 'F7']) await page.keyboard.press(key);
    const send = (init) => page.evaluate((options) => dispatchEvent(new KeyboardEvent('keydown', options)), init);
    for (const init of [{ key: 'b', repeat: true }, { key: 'Dead' }, { key: 'b', isComposing: true }]) await send(init);
    await send({ key: 'ł', ctrlKey: true, altKey: true, modifierAltGraph: true });
    await player.shows('__ł_', 6);
    expect((await player.game()).round.moves).toHaveLength(1);
  });

  test('giving up asks first, and keys do nothing behind the question', async ({ player }) => {
    await player.playWord('otter');
    await player.press('Give up');
    await player.type('z');
    await player.press('Keep playing');
    await player.shows('_____', 6);
    await player.press('Give up', 'Give up');
    await player.sees('over');
    await player.shows('otter');
  });

  test('with reduced motion a guess is painted in a frame or two', async ({ player, page }) => {
    await page.addInitScript(COUNT_FRAMES);
    await player.playWord('otter');
    const [frames, before] = [await page.evaluate('frames_'), await painted(page, '.word')];
    await player.type('t');
    await expect.poll(() => painted(page, '.word')).not.toBe(before);
    await page.waitForTimeout(500);
    expect((await page.evaluate('frames_')) - frames).toBeLessThan(5);
  });
});

test('a reload returns to the round; Back leads to the menu, and the round continues from there', async ({
  player,
  page,
}) => {
  await player.open();
  await player.start('Play');
  const { hits, misses } = await player.keys();
  await player.type([hits[0], misses[0]]);
  await player.game();
  const pattern = await player.body.getAttribute('data-pattern');
  await player.reload();
  await player.shows(pattern, 5);
  await page.goBack();
  await player.sees('menu');
  await expect(player.button('Play')).toHaveAccessibleDescription('Round under way');
  await player.start('Play');
  await player.shows(pattern, 5);
  await expect(player.key(misses[0])).toHaveAttribute('data-verdict', 'miss');
});

for (const missing of [/director/, /sprite|sound-/, /woff2/]) {
  test(`the game plays without ${missing.source}`, async ({ player, page }) => {
    let blocked = 0;
    await page.route(missing, (route) => route.abort().then(() => blocked++));
    await page.goto(player.url);
    await player.start('Play');
    if (missing.test('director')) await expect(page.getByRole('list', { name: 'The word' })).toHaveCSS('opacity', '1');
    else await player.ready();
    await expect.poll(() => blocked).toBeGreaterThan(0);
    await player.win();
  });
}

test('a pen guesses like a finger', async ({ player }) => {
  await player.playWord('otter');
  const { x, y } = await player.key('t').boundingBox();
  for (const type of ['pointerdown', 'pointerup'])
    await player.key('t').dispatchEvent(type, { pointerType: 'pen', clientX: x + 9, clientY: y + 9 });
  await player.shows('_tt__', 6);
});

test('with first letters shown, the word may be typed whole', async ({ player, page }) => {
  await player.playWord('java', { rules: { ...CLASSIC, reveal: 3, oneShot: true } });
  await player.type('java');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'You survived!' })).toBeVisible();
});

test('a letter typed in the instant after Enter is not lost', async ({ player, page }) => {
  await player.open();
  await page.evaluate(() => {
    for (const key of ['Enter', 'e']) dispatchEvent(new KeyboardEvent('keydown', { key }));
  });
  await expect(player.key('e')).toHaveAttribute('data-verdict');
});
