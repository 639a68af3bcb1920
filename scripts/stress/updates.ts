import assert from 'node:assert/strict';
import { expect } from '@playwright/test';
import { release } from '../driver/site';
import { type Load, onFreshSite } from './load';

/** New releases arrive while two tabs are in mid-round. Every other download is cut at the first try. */
export const updates: Load = (browser, _, size) =>
  onFreshSite(browser, { serviceWorkers: 'allow', reducedMotion: 'reduce' }, async (newTab, site) => {
    const one = await newTab();
    await one.offlineReady();
    const two = await newTab();
    await one.start('Play');
    await one.type((await one.keys()).misses.slice(0, 1));
    await two.start('Daily');
    await two.type((await two.keys()).misses.slice(0, 1));
    const patterns = await Promise.all([one, two].map(({ body }) => body.getAttribute('data-pattern')));
    let loads = 0;
    for (const { page } of [one, two]) page.on('load', () => loads++);
    const fetchUpdate = (): Promise<string> =>
      one.page.evaluate(`navigator.serviceWorker.ready.then((registration) => registration.update()).then(({ installing }) =>
        new Promise((settled) => installing.addEventListener('statechange', () => settled(installing.state))))`);

    for (let number = 1; number <= size; number++) {
      site.files = release(number);
      if (number % 2 === 0) {
        site.cut = /director/;
        assert.equal(await fetchUpdate(), 'redundant');
        site.cut = undefined;
      }
      assert.equal(await fetchUpdate(), 'installed');
      assert.equal(loads, 2 * (number - 1), 'A tab reloaded in mid-round');
      for (const [index, player] of [one, two].entries()) {
        await player.shows(String(patterns[index]), 5);
        await player.press('Menu');
        await expect(player.page.locator('html')).toHaveAttribute('data-release', String(number));
        await player.ready();
        await player.start(index === 0 ? 'Play' : 'Daily');
        await player.shows(String(patterns[index]), 5);
        assert.equal(loads, 2 * (number - 1) + index + 1, 'A tab reloaded more than once');
      }
    }
    return `${size} updates, ${Math.floor(size / 2)} of them cut first; both rounds intact; one reload per tab and update`;
  });
