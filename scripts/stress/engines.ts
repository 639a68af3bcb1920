import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { CLASSIC } from '../../src/core/rules';
import { makeFragment } from '../../src/lists/link/fragment';
import { serveSite } from '../driver/site';
import type { Load } from './load';

const SHOTS = 'test-results/engines';

/** The little that a round needs of a browser. */
interface Remote {
  go(url: string): Promise<unknown>;
  read(expression: string): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  screenshot(): Promise<Buffer>;
}

function installed(path: string, debianPackages: string): string {
  assert.ok(existsSync(path), `${path} is missing. Install Debian's ${debianPackages}.`);
  return path;
}

async function winAndResume(name: string, remote: Remote): Promise<string> {
  const site = await serveSite();
  const shows = (state: string): Promise<void> =>
    expect
      .poll(
        () =>
          remote.read(
            `[document.body?.className, document.body?.dataset.pattern, document.body?.dataset.lives].join(' ')`,
          ),
        { timeout: 30_000 },
      )
      .toBe(`painted ${state}`);
  // The pause lets the animation reach a moment worth looking at.
  const shoot = async (moment: string): Promise<void> => {
    await new Promise((done) => setTimeout(done, 2000));
    mkdirSync(SHOTS, { recursive: true });
    writeFileSync(`${SHOTS}/${name}-${moment}.png`, await remote.screenshot());
  };
  try {
    const entries = [{ word: 'otter', clue: 'swims on its back' }];
    await remote.go(
      `${site.url}#${makeFragment({ name, entries, language: 'en', strict: false, rules: CLASSIC, picture: 'gallows' })}`,
    );
    await shows('_____ 6');
    for (const key of 'tzxq') await remote.click(`[data-key="${key}"]`);
    await shoot('play');
    await remote.go(`${site.url}?again`);
    await shows('_tt__ 3');
    for (const key of 'oer') await remote.click(`[data-key="${key}"]`);
    await shows('otter 3');
    await shoot('win');

    const [list, file] = [`${SHOTS}/Homework.txt`, resolve(SHOTS, 'homework.html')];
    writeFileSync(list, 'comet - icy, with a tail');
    execFileSync(process.execPath, ['bin/hangman.js', 'build', list, '--format', 'html', '--out', file]);
    await remote.go(pathToFileURL(file).href);
    await shows('_____ 6');
    for (const key of 'cz') await remote.click(`[data-key="${key}"]`);
    await shoot('file');
    await remote.go(`${pathToFileURL(file)}?again`);
    await shows('c____ 5');
    for (const key of 'omet') await remote.click(`[data-key="${key}"]`);
    await shows('comet 5');
    return `won and resumed, on a site and from a file; screenshots in ${SHOTS}`;
  } finally {
    await site.stop();
  }
}

/** Playwright drives only its own build of Firefox, so Puppeteer drives Debian's. */
export const inFirefox: Load = async () => {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    defaultViewport: { width: 844, height: 390 },
    executablePath: installed('/usr/bin/firefox-esr', 'firefox-esr'),
  });
  try {
    const page = await browser.newPage();
    return await winAndResume('firefox', {
      go: (url) => page.goto(url),
      read: (expression) => page.evaluate(expression),
      click: (selector) => page.click(selector),
      screenshot: async () => Buffer.from(await page.screenshot()),
    });
  } finally {
    await browser.close();
  }
};

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

export const inWebKit: Load = async () => {
  const port = await freePort();
  const needs = 'webkit2gtk-driver, xvfb and xauth';
  const driver = spawn(
    installed('/usr/bin/xvfb-run', needs),
    ['-a', '-s', '-screen 0 1280x900x24', installed('/usr/bin/WebKitWebDriver', needs), `--port=${port}`],
    { detached: true, stdio: 'ignore' },
  );
  const call = async <T>(path: string, body?: object): Promise<T> => {
    const response = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: 'POST', body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  };
  try {
    await expect(() => call('/status')).toPass({ timeout: 20_000 });
    const session = `/session/${(await call<{ sessionId: string }>('/session', { capabilities: {} })).sessionId}`;
    return await winAndResume('webkit', {
      go: (url) => call(`${session}/url`, { url }),
      read: (expression) => call(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      async click(value) {
        const [element] = Object.values(await call<object>(`${session}/element`, { using: 'css selector', value }));
        await call(`${session}/element/${element}/click`, {});
      },
      screenshot: async () => Buffer.from(await call<string>(`${session}/screenshot`), 'base64'),
    });
  } finally {
    if (driver.pid) process.kill(-driver.pid);
  }
};
