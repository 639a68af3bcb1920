import assert from 'node:assert/strict';
import { chromium } from '@playwright/test';
import { launchOptions } from '../driver/browser';
import { STARTS } from '../driver/modes';
import { type Load, onFreshSite } from './load';

const HOST = 'school.test';

/** A host name over plain http is no secure context: no clipboard API, sharing, locks or service worker. */
export const plainHttp: Load = async () => {
  const browser = await chromium.launch(
    launchOptions(`--host-resolver-rules=MAP ${HOST} 127.0.0.1`, '--no-proxy-server'),
  );
  try {
    return await onFreshSite(browser, { serviceWorkers: 'allow', reducedMotion: 'reduce' }, async (newTab, site) => {
      const player = await newTab(site.url.replace('127.0.0.1', HOST));
      assert.equal(await player.page.evaluate(() => isSecureContext), false);
      await player.page.goto(player.linkTo('otter'));
      await player.sees('play');
      await player.win();
      await player.press('Menu');
      for (const [mode, start] of Object.entries(STARTS)) {
        await start(player);
        await player.guessBlindly();
        if (mode === 'Daily') {
          await player.press('Share', 'Copy');
          await player.page.getByText('Copied.').waitFor();
          await player.press('Close');
        }
        await player.backToMenu();
      }
      return `${Object.keys(STARTS).length} modes and a link played`;
    });
  } finally {
    await browser.close();
  }
};
