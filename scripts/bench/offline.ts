import type { Browser } from '@playwright/test';
import { slowLine } from '../driver/line';
import { builtFiles, type Files, serveSite } from '../driver/site';
import { phone, type Row, slowDown } from './phone';

const READY = `new Promise((resolve) => navigator.serviceWorker.addEventListener('controllerchange', () => resolve(performance.now())))`;

/** The time until the service worker has every file and takes over, and the requests made by then. */
async function firstVisit(browser: Browser, files: Files): Promise<[ms: number, requests: number]> {
  const [site, context, line] = [await serveSite('/', files), await phone(browser, 'allow'), slowLine()];
  let requests = 0;
  site.line = (bytes, to) => {
    requests += 1;
    return line(bytes, to);
  };
  const page = await context.newPage();
  await slowDown(page, false);
  await page.goto(site.url, { waitUntil: 'commit' });
  const ms = await page.evaluate<number>(READY);
  await Promise.all([context.close(), site.stop()]);
  return [ms, requests];
}

/** The baseline is another build, in the folder that `BEFORE` names. */
export async function benchOffline(browser: Browser): Promise<Row[]> {
  const figure = 'First visit until it plays offline, slow phone';
  const said = ([ms, requests]: [number, number]): string => `${(ms / 1000).toFixed(1)} s, ${requests} requests`;
  const now = await firstVisit(browser, builtFiles());
  if (!process.env.BEFORE) return [[figure, said(now)]];
  const before = await firstVisit(browser, builtFiles(process.env.BEFORE));
  const ratio = now[0] / before[0];
  return [[figure, `${said(now)}; ${ratio.toFixed(2)} x ${said(before)}`, '0.5 x', ratio <= 0.5]];
}
