import { STARTS } from '../../scripts/driver/modes';
import { seal } from '../../src/app/storage/envelope';
import { LOCALES } from '../../src/content/messages';
import { CLASSIC } from '../../src/core/rules';
import { expect, misfits, painted, test } from './fixtures';

const SCREENS = [
  [320, 568, 2],
  [568, 320, 2],
  [360, 640, 3],
  [844, 390, 1.5],
  [768, 1024, 2],
  [1280, 720, 1],
  [3840, 2160, 1],
];

for (const [width, height, ratio] of SCREENS) {
  test.describe(`${width}x${height} at ratio ${ratio}`, () => {
    test.use({ viewport: { width, height }, deviceScaleFactor: ratio });

    test('every screen fits, keys are 44 px tall and the canvas is sharp', async ({ player, page }) => {
      await player.open();
      expect(await misfits(page)).toEqual([]);
      await player.reach(16);
      await player.button('Play stop 16').waitFor();
      expect(await misfits(page)).toEqual([]);
      await player.start('Play stop 16');
      const clue = 'the longest clue that any of the words of the game has';
      const game = { ...(await player.game()), clue: `${clue} + ${clue}`, dearClue: undefined };
      await player.store({ 'live/games/journey': seal(game) });
      await player.reload();
      await expect(page.locator('.told')).toContainText(game.clue);
      expect(await misfits(page, '.rule')).toEqual([]);
      await player.playWord('', {
        entries: [{ word: 'The quick brown fox jumps over the lazy dog', clue: 'a typist’s exercise' }],
      });
      expect(await misfits(page)).toEqual([]);
      expect((await player.key('q').boundingBox()).height).toBeGreaterThanOrEqual(44);
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
      const canvas = page.locator('canvas');
      expect(await canvas.boundingBox()).toEqual({ x: 0, y: 0, width, height });
      expect(await canvas.evaluate((element) => [element.width, element.height])).toEqual([
        width * ratio,
        height * ratio,
      ]);
      await player.playWord('otter');
      await player.win();
      expect(await misfits(page)).toEqual([]);
    });
  });
}

test('four rows of keys, a long clue and a long name fit a small phone on its side', async ({ player, page }) => {
  const entries = ['խնձոր', 'տանձ'].map((word) => ({ word, clue: 'a long clue '.repeat(40) }));
  await player.playWord('', { name: 'Unit seven, the long holiday homework', language: 'hy', entries });
  await expect(page.locator('.keys')).toHaveCount(4);
  for (const [width, height] of [
    [568, 320],
    [640, 360],
  ]) {
    await page.setViewportSize({ width, height });
    expect(await misfits(page, '.milestone')).toEqual([]);
  }
});

for (const locale of LOCALES) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale, viewport: { width: 320, height: 568 } });

    test('the menu of one who has played fits the smallest screen, upright and on its side', async ({
      player,
      page,
    }) => {
      await player.playWord('', {
        name: 'Unit seven, the holiday homework',
        entries: [{ word: 'otter' }, { word: 'comet' }],
      });
      await player.lose();
      await player.store({
        'live/settings': seal({ locale, language: 'fr', category: 'colours', rules: { lives: 8 } }),
      });
      await player.reload();
      await page.keyboard.press('Escape');
      await expect(page.locator('.waits button')).toHaveCount(2);
      expect(await misfits(page)).toEqual([]);
      await page.setViewportSize({ width: 568, height: 320 });
      expect(await misfits(page)).toEqual([]);
    });

    test('the interface follows the browser, and fits the smallest screen', async ({ player, page }) => {
      await player.open();
      await expect(page.locator('html')).toHaveAttribute('lang', locale);
      expect(await misfits(page)).toEqual([]);
      await page.keyboard.press('Enter');
      await player.sees('play');
      expect((await player.game()).round.alphabet.language).toBe(locale);
      expect(await misfits(page)).toEqual([]);
      await player.win();
      await page.waitForLoadState('networkidle');
      expect(await misfits(page)).toEqual([]);
    });
  });
}

test('turning the phone keeps the round and paints it afresh', async ({ player, page }) => {
  await player.playWord('otter');
  const blank = await painted(page, '.word');
  await player.type('tz');
  await expect.poll(() => painted(page, '.word')).not.toBe(blank);
  const upright = await painted(page, '.word');
  await page.setViewportSize({ width: 640, height: 360 });
  await expect(page.locator('canvas')).toHaveJSProperty('width', 640);
  await player.shows('_tt__', 5);
  await page.setViewportSize({ width: 360, height: 640 });
  await expect.poll(() => painted(page, '.word')).toBe(upright);
});

test('a notch is kept clear, and fields are large enough not to make a phone zoom', async ({
  player,
  page,
  context,
}) => {
  await player.open();
  const cdp = await context.newCDPSession(page);
  await cdp.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47, bottom: 34 } });
  await expect.poll(async () => (await player.button('Mute').boundingBox()).y).toBeGreaterThanOrEqual(47);
  await player.press('My lists', 'New list');
  await expect(page.getByRole('textbox')).toHaveCount(4);
  for (const field of await page.getByRole('textbox').all()) await expect(field).toHaveCSS('font-size', '16px');
});

test.describe('on the smallest phone, on its side', () => {
  test.use({ locale: 'de', viewport: { width: 568, height: 320 } });

  test('four rows of keys fit beside German tools', async ({ player, page }) => {
    await player.playWord('', { language: 'pl', entries: [{ word: 'żółw', clue: 'Schildkröte' }] });
    await expect(page.locator('.keys')).toHaveCount(4);
    expect(await misfits(page)).toEqual([]);
  });

  test('six teams fit beside four rows of keys, and in the ending', async ({ player, page }) => {
    await player.open();
    await player.press(/^Wörter/);
    await page.getByRole('dialog').getByRole('combobox').first().selectOption('pl');
    await page.keyboard.press('Escape');
    await player.press('Klasse');
    await page.getByLabel('Teams').selectOption('6');
    await player.start('Start');
    await expect(page.locator('.keys')).toHaveCount(4);
    expect(await misfits(page)).toEqual([]);
    await player.lose();
    expect(await misfits(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(320);
  });
});

test('tiles are painted again when a slow font arrives', async ({ player, page }) => {
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/woff2/, (route) => held.then(() => route.continue()));
  await page.goto(player.url, { waitUntil: 'commit' });
  await player.ready();
  const fallback = await painted(page, '.word');
  release();
  await expect.poll(() => painted(page, '.word')).not.toBe(fallback);
});

test('a font for another script is awaited, where no event tells of it', async ({ player, page }) => {
  await page.addInitScript('document.fonts.addEventListener = () => {}');
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/cyrillic.*woff2/, (route) => held.then(() => route.continue()));
  await player.open();
  await page.evaluate(
    (link) => location.assign(link),
    player.linkTo('чай', { language: 'ru', rules: { ...CLASSIC, reveal: 2 } }),
  );
  await player.shows('ча_');
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  const fallback = await painted(page, '.word');
  release();
  await expect.poll(() => painted(page, '.word')).not.toBe(fallback);
});

test('marks above and below capitals are painted whole, inside their tiles', async ({ player, page }) => {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.reach = {};
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      const { actualBoundingBoxAscent: up, actualBoundingBoxDescent: down } = this.measureText(text);
      // A text has a canvas of its own, whose middle lies 2 units above its tile's.
      const half = this.canvas.height / this.getTransform().d / 2;
      window.reach[text] = [y - up - half - 2, y + down - half - 2, y - up, 2 * half - y - down];
      fillText.call(this, text, x, y);
    };
  });
  for (const [word, language, capital] of [
    ['åsa', 'sv', 'Å'],
    ['чай', 'ru', 'Й'],
    ['çay', 'tr', 'Ç'],
  ]) {
    await player.playWord(word, { language });
    await player.win();
    const [top, bottom, ...margins] = await (
      await page.waitForFunction((letter) => window.reach[letter], capital)
    ).jsonValue();
    // A tile's face runs from -57 to 49 of the units that it is painted in.
    expect(top).toBeGreaterThan(-57);
    expect(bottom).toBeLessThan(49);
    expect(Math.min(...margins)).toBeGreaterThan(0);
  }
});

test('every canvas is painted again after the GPU has reset', async ({ player, page }) => {
  await page.addInitScript(`window.pens = new Set(); const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...args) { const pen = getContext.apply(this, args); if (args[0] === '2d') pens.add(pen); return pen; }`);
  await player.playWord('otter');
  await player.type('t');
  await player.game();
  await player.reload();
  const before = await painted(page, '#page');
  for (const event of [
    "document.querySelector('canvas').dispatchEvent(new Event('contextrestored'))",
    "document.dispatchEvent(new Event('visibilitychange'))",
  ]) {
    await page.evaluate('pens.forEach((pen) => pen?.reset())');
    expect(await painted(page, '#page')).not.toBe(before);
    await page.evaluate(event);
    await expect.poll(() => painted(page, '#page')).toBe(before);
  }
});

for (const [width, height] of [
  [320, 480],
  [640, 300],
  [568, 320],
]) {
  test(`at ${width}x${height} a long word’s result and the coach fit`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    const entry = {
      word: 'The quick brown fox jumps over the lazy dog',
      clue: 'a sentence that typists use, since it has every letter',
    };
    await player.playWord('', { entries: [entry, { ...entry, word: `${entry.word}s` }] });
    expect(await misfits(page)).toEqual([]);
    await player.win();
    expect(await misfits(page, '.result')).toEqual([]);
    await player.press('Menu');
    await STARTS.Evil(player);
    await player.guessBlindly();
    await page.locator('.coach').waitFor();
    expect(await misfits(page, '.result')).toEqual([]);
    await page.locator('.coach').click();
    await expect(page.locator('td small').first()).toHaveCSS('overflow-wrap', 'normal');
    expect(await page.locator('dialog .body').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
  });
}

test('the longest clue scrolls, and pushes no control off the screen', async ({ player, page }) => {
  await player.playWord('', { entries: [{ word: 'otter', clue: 'It swims. '.repeat(50) }] });
  expect(await misfits(page)).toEqual([]);
  await player.win();
  expect(await misfits(page)).toEqual([]);
});

for (const viewport of [
  { width: 360, height: 640 },
  { width: 844, height: 390 },
]) {
  test(`at ${viewport.width} px wide nothing jumps while the menu or a round loads`, async ({ player, page }) => {
    const shifted = () =>
      page.evaluate(async () => {
        await document.fonts.ready;
        await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
        const observer = new PerformanceObserver(() => {});
        observer.observe({ type: 'layout-shift', buffered: true });
        return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
      });
    await page.setViewportSize(viewport);
    // The font is the last thing that could move the page, so it is held until all else has been shown.
    await page.route(/woff2/, (route) => player.ready().then(() => route.continue()));
    await page.goto(player.url, { waitUntil: 'commit' });
    await player.ready();
    expect(await shifted()).toBeLessThan(0.01);
    await page.goto('about:blank');
    await page.goto(player.linkTo('otter'), { waitUntil: 'commit' });
    await player.ready();
    expect(await shifted()).toBeLessThan(0.01);
  });
}
