import assert from 'node:assert/strict';
import type { Browser, BrowserContextOptions } from '@playwright/test';
import { Player, watchErrors } from '../driver/player';
import { type Site, serveSite } from '../driver/site';

/** One load, at a size of the caller's choosing. It throws if what must hold does not, and else tells what it saw. */
export type Load = (browser: Browser, seed: number, size: number) => Promise<string>;

/** Runs `work` on a fresh site and profile, and fails on any page error. */
export async function onFreshSite(
  browser: Browser,
  options: BrowserContextOptions,
  work: (newTab: (url?: string, script?: string) => Promise<Player>, site: Site) => Promise<string>,
): Promise<string> {
  const site = await serveSite();
  const context = await browser.newContext({
    viewport: { width: 360, height: 640 },
    locale: 'en-GB',
    serviceWorkers: 'block',
    ...options,
  });
  const errors: string[] = [];
  try {
    const seen = await work(async (url = site.url, script = undefined) => {
      const player = new Player(await context.newPage(), url);
      watchErrors(player.page, url, errors);
      if (script) await player.page.addInitScript(script);
      await player.open();
      return player;
    }, site);
    assert.deepEqual(errors, []);
    return seen;
  } finally {
    await context.close();
    await site.stop();
  }
}
