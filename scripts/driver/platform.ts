import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Frame, Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { type Files, type Site, serveSite } from './site';

const RUNTIME = join(import.meta.dirname, '../../node_modules/scorm-again/dist/scorm12.min.js');

/** `stored` is what the last commit left, `refused` lists the calls that met an error, and `refuses` makes commits fail. */
const PLATFORM = `<!doctype html><meta charset="utf-8"><title>Platform</title><body style="margin:0"><script src="runtime.js"></script><script>
  function launch(cmi) {
    const runtime = new Scorm12API({ logLevel: 5 });
    runtime.loadFromJSON({ cmi });
    Object.assign(window, { stored: cmi, refused: [], refuses: false, API: {} });
    for (const name of ['LMSInitialize', 'LMSFinish', 'LMSGetValue', 'LMSSetValue', 'LMSCommit'])
      API[name] = (...given) => {
        if (name === 'LMSCommit' && refuses) return 'false';
        const answer = runtime[name](...given);
        if (runtime.LMSGetLastError() !== '0') refused.push([name, ...given].join());
        if (name === 'LMSCommit') stored = runtime.renderCMIToJSONObject().cmi;
        return answer;
      };
    document.body.insertAdjacentHTML('beforeend', '<iframe name="sco" src="index.html" style="border:0;display:block;width:100vw;height:100vh"></iframe>');
  }
</script>`;

export function unzipped(zip: Uint8Array): Files {
  return new Map(Object.entries(unzipSync(zip)).map(([name, bytes]) => [name, Buffer.from(bytes)]));
}

/** Serves a SCORM package beside a page that stands in for a learning platform, with `scorm-again` as its runtime. */
export function servePlatform(zip: Uint8Array): Promise<Site> {
  return serveSite(
    '/',
    unzipped(zip).set('platform.html', Buffer.from(PLATFORM)).set('runtime.js', readFileSync(RUNTIME)),
  );
}

/** Opens the package for a pupil of whom the platform holds `cmi`. */
export async function launch(page: Page, site: Site, cmi: object): Promise<Frame> {
  await page.goto(`${site.url}platform.html`);
  await page.evaluate(`launch(${JSON.stringify(cmi)})`);
  const frame = (await (await page.waitForSelector('iframe')).contentFrame()) as Frame;
  await frame.waitForSelector('body.painted');
  return frame;
}
