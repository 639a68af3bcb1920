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
