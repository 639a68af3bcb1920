import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { Player, watchErrors } from '../../scripts/driver/player';
import { type Site, serveSite } from '../../scripts/driver/site';

/** Every test gets the production build under a sub-path, and fails on any page error or request to another origin. */
export const test = base.extend<{ site: Site; player: Player }>({
  site: async ({ browserName: _ }, use) => {
    const site = await serveSite('/games/hangman/');
    await use(site);
    await site.stop();
  },
  player: async ({ page, site }, use) => {
    const errors = watchErrors(page, site.url);
    await use(new Player(page, site.url));
    expect(errors).toEqual([]);
  },
});

export { expect };

export const announced = (page) => page.locator('#announcer');

/** A fingerprint of what the canvas shows in one of the page's boxes. */
export const painted = (page, box) =>
  page.evaluate((selector) => {
    const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
    const pen = document.querySelector('canvas').getContext('2d');
    const { data } = pen.getImageData(...[x, y, width, height].map((length) => length * devicePixelRatio));
    return data.reduce((sum, value) => (sum * 31 + value) | 0, 0);
  }, box);

export async function passesAxe(page) {
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  const { violations } = await new AxeBuilder({ page }).withTags(tags).setLegacyMode().analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

/** Audits a page on which something has been pressed, so that one of its controls must have the focus. */
export async function audit(page) {
  await passesAxe(page);
  const top = page.locator('dialog[open]:not(:has(dialog[open])), main:not(:has(dialog[open]))').last();
  await expect(top.locator(':focus')).toHaveCount(1);
}

/** Controls that are off the screen, cut their own text or lie over another. */
export const misfits = (page, more = '.word') =>
  page.evaluate((extra) => {
    const controls = [...document.querySelectorAll(`main button:not(.on-focus), .word, .told, .board li, ${extra}`)];
    const boxes = controls.map((control) => control.getBoundingClientRect());
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    return controls
      .filter((control, index) => {
        const box = boxes[index];
        const outside = box.left < 0 || box.top < 0 || box.right > innerWidth + 0.5 || box.bottom > innerHeight + 0.5;
        const clipped = control.matches('button') && control.scrollWidth > control.clientWidth + 1;
        return (
          outside ||
          clipped ||
          controls.some((other, at) => !other.contains(control) && !control.contains(other) && overlap(box, boxes[at]))
        );
      })
      .map((control) => control.textContent);
  }, more);
