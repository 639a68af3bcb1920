import type { Browser, BrowserContext, CDPSession, Page } from '@playwright/test';
import { SLOW_LINE } from '../driver/line';

export type Row = [figure: string, value: string, target?: string, met?: boolean];

export function phone(browser: Browser, serviceWorkers: 'allow' | 'block' = 'block'): Promise<BrowserContext> {
  return browser.newContext({
    viewport: { width: 360, height: 640 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
    locale: 'en-GB',
    serviceWorkers,
  });
}

/** Four times slower, and if asked on a line of 1.6 Mbit/s and 150 ms. */
export async function slowDown(page: Page, network: boolean): Promise<CDPSession> {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  if (!network) return cdp;
  await cdp.send('Network.enable');
  await cdp.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: SLOW_LINE.latencyMs,
    downloadThroughput: SLOW_LINE.bytesPerSecond,
    uploadThroughput: 94_000,
  });
  return cdp;
}

/** When a mark was set. The wait does not poll, which would itself slow the page. */
export function markTime(page: Page, name: string): Promise<number> {
  return page.evaluate(`new Promise((resolve) => new PerformanceObserver((list) => {
    for (const mark of list.getEntriesByName('${name}')) resolve(mark.startTime);
  }).observe({ type: 'mark', buffered: true }))`);
}

export async function heapBytes(page: Page): Promise<number> {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('HeapProfiler.collectGarbage');
  return (await cdp.send('Runtime.getHeapUsage')).usedSize;
}

/** Presses a key, and gives the time from the press until that many frames have been painted. */
export async function keyToFrame(page: Page, key: string, frames = 1): Promise<number> {
  // A key's work is done before its task ends, so the next frame shows it. A message posted there runs after the paint.
  await page.evaluate(`void (window.keyTime = new Promise((resolve) => addEventListener('keydown', async ({ timeStamp }) => {
    for (let frame = 0; frame < ${frames}; frame++) await new Promise((next) => requestAnimationFrame(next));
    const channel = new MessageChannel();
    channel.port1.onmessage = () => resolve(performance.now() - timeStamp);
    channel.port2.postMessage(0);
  }, { once: true })))`);
  await page.keyboard.press(key);
  return page.evaluate('keyTime');
}
