import { STARTS } from '../../scripts/driver/modes';
import { CLASSIC } from '../../src/core/rules';
import { expect, test } from './fixtures';

/**
 * Axe cannot see into the canvas. This compares each pixel that lettering covers with what lay there before, and keeps
 * the lowest contrast of each text. Text that is fading in or out has no pixel of its full colour, and is passed over.
 */
function measureLettering() {
  const luminance = (pixels, at) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, channel) => {
      const value = pixels[at + channel] / 255;
      return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    }, 0.05);
  const pens = CanvasRenderingContext2D.prototype;
  const { fill, fillText, strokeText, drawImage } = pens;
  const labels = new WeakMap();
  window.contrast = {};
  const compare = (pen, box, { text, colour }, draw) => {
    const before = pen.getImageData(...box).data;
    draw();
    const after = pen.getImageData(...box).data;
    const ink = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
    for (let at = 0; at < after.length; at += 4) {
      if (
        !ink.every((value, channel) => value === after[at + channel]) ||
        before[at] === after[at] ||
        before[at + 3] < 255
      )
        continue;
      const [low, high] = [luminance(before, at), luminance(after, at)].sort((a, b) => a - b);
      window.contrast[text] = Math.min(window.contrast[text] ?? 21, high / low);
    }
  };
  // Phaser writes each text on a canvas of its own. One with an edge is read against that, and others where they land.
  pens.strokeText = function (...args) {
    this.edged = true;
    strokeText.apply(this, args);
  };
  pens.fillText = function (text, x, y) {
    const label = { text, colour: this.fillStyle };
    labels.set(this.canvas, this.edged ? undefined : label);
    this.edged = false;
    compare(this, [0, 0, this.canvas.width, this.canvas.height], label, () => fillText.call(this, text, x, y));
  };
  // Phaser hands the canvas of a text that has gone to other art, such as a feather, which is no lettering.
  pens.fill = function (...args) {
    labels.delete(this.canvas);
    fill.apply(this, args);
  };
  pens.drawImage = function (image, ...args) {
    const draw = () => drawImage.call(this, image, ...args);
    const { e: x, f: y } = this.getTransform();
    return labels.get(image) ? compare(this, [x - 30, y - 30, 60, 60], labels.get(image), draw) : draw();
  };
}

const written = (page, pattern) =>
  page.waitForFunction((source) => Object.keys(window.contrast).some((text) => text.match(source)), pattern.source);
const faint = (page) => page.evaluate(() => Object.entries(window.contrast).filter(([, ratio]) => ratio < 4.5));

test.use({ contextOptions: { reducedMotion: 'no-preference' } });
test.beforeEach(({ page }) => page.addInitScript(measureLettering));

test('tiles, marks, a draft and the combo read from noon to night', async ({ player, page }) => {
  await player.playWord('yo-yo trick');
  await player.type('yo');
  await written(page, /^×2$/);
  await player.type('abdef');
  await player.press('Solve');
  await player.type('z');
  await written(page, /^Z$/);
  await player.press('Cancel');
  await player.type('g');
  await written(page, /^K$/);
  await written(page, /^-$/);
  expect(await faint(page)).toEqual([]);
});

test('the title, and Arcade’s score, pops and banner read against the sky', async ({ player, page }) => {
  await player.open();
  await written(page, /^H$/);
  await STARTS.Arcade(player);
  await written(page, /^Level 1$/);
  await player.win();
  await written(page, /^\+\d+$/);
  expect(await faint(page)).toEqual([]);
});

test.describe('shapes', () => {
  test.use({ contextOptions: { reducedMotion: 'reduce' }, deviceScaleFactor: 3 });

  /** The luminance of each pixel along a level line of the canvas, given in CSS pixels. */
  const along = (page, x, y, width) =>
    page
      .evaluate(
        (box) => [
          ...document
            .querySelector('canvas')
            .getContext('2d')
            .getImageData(...box).data,
        ],
        [x * 3, y * 3, width * 3, 1],
      )
      .then((pixels) =>
        Array.from({ length: pixels.length / 4 }, (_, at) =>
          [0.2126, 0.7152, 0.0722].reduce(
            (sum, weight, channel) => sum + weight * ((pixels[at * 4 + channel] / 255 + 0.055) / 1.055) ** 2.4,
            0.05,
          ),
        ),
      );
  const spread = (line) => Math.max(...line) / Math.min(...line);

  test('a full heart, the line of a blank and the time bar, full and low, stand out three to one', async ({
    player,
    page,
  }) => {
    await page.clock.install();
    await player.playWord('otter', { rules: { ...CLASSIC, lives: 2 } });
    await player.type('z');
    const [hud, word] = [await page.locator('.hud').boundingBox(), await page.locator('.word').boundingBox()];
    const [middle, level] = [hud.x + hud.width / 2, hud.y + hud.height / 2];
    // Two hearts stand on either side of the middle, 25 px apart.
    const heart = async (side) => (await along(page, middle + side * 12, level, 1))[0];
    await expect.poll(async () => (await heart(-1)) / (await heart(1))).toBeGreaterThan(3);
    expect(spread(await along(page, middle - 26, level, 14))).toBeGreaterThan(3);
    const pitch = Math.min(word.height / 1.26, word.width / 5);
    expect(
      spread(await along(page, word.x + word.width / 2, word.y + word.height / 2 + pitch * 0.38, pitch * 0.35)),
    ).toBeGreaterThan(3);

    await player.press('Menu');
    await STARTS.Arcade(player);
    const bar = async () => spread(await along(page, hud.x, hud.y + hud.height - 1, 30));
    await expect.poll(bar).toBeGreaterThan(3);
    const full = await bar();
    await page.clock.fastForward(52_000);
    await expect.poll(bar).not.toBe(full);
    expect(await bar()).toBeGreaterThan(3);
  });
});
