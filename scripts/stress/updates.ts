import assert from 'node:assert/strict';
import { expect } from '@playwright/test';
import { seeded } from '../../src/core/random';
import { BLOCKED, release } from '../driver/site';
import { type Load, onFreshSite } from './load';

/**
 * New releases arrive while two tabs are in mid-round.
 * Each download fails at the first try: it is cut, or from a random file on a filter's page is the answer.
 */
export const updates: Load = (browser, seed, size) =>
  onFreshSite(browser, { serviceWorkers: 'allow', reducedMotion: 'reduce' }, async (newTab, site) => {
    const one = await newTab();
    await one.offlineReady();
    const two = await newTab();
    await one.start('Play');
    await one.type((await one.keys()).misses.slice(0, 1));
    await two.start('Daily');
    await two.type((await two.keys()).misses.slice(0, 1));
    const patterns = await Promise.all([one, two].map(({ body }) => body.getAttribute('data-pattern')));
    const random = seeded(seed);
    let loads = 0;
    for (const { page } of [one, two]) page.on('load', () => loads++);
    // The browser looks for updates by itself too, and may have finished with this one.
    const fetchUpdate = (): Promise<string> =>
      one.page.evaluate(`(async () => {
        const registration = await navigator.serviceWorker.ready;
        for (let look = 0; look < 20; look++) {
          const { installing, waiting } = await registration.update();
          if (installing) return new Promise((settled) => installing.addEventListener('statechange', () => settled(installing.state)));
          if (waiting) return waiting.state;
        }
        return 'not found';
      })()`);

    for (let number = 1; number <= size; number++) {
      site.files = release(number);
      let sound = Math.floor(random() * [...site.files.keys()].filter((name) => name.endsWith('.js')).length * 0.9);
      if (number % 3 === 0) site.cut = /director/;
      else site.blocks = (name) => name !== 'sw.js' && sound-- <= 0;
      assert.equal(await fetchUpdate(), 'redundant');
      Object.assign(site, { cut: undefined, blocks: () => false });
      assert.deepEqual(await one.keptAs(BLOCKED), []);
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
    return `${size} updates, each cut or blocked first; no bad answer kept; both rounds intact; one reload per tab and update`;
  });
