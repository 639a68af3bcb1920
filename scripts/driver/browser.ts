import { execSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];

const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((name) => {
    const folder = process.env[name];
    return folder ? [join(folder, 'Google/Chrome/Application/chrome.exe')] : [];
  }),
];

/** Ubuntu's `chromium` may be a stub that only says to install one. On Windows, `--version` would open a window. */
function works(path: string): boolean {
  return (
    existsSync(path) &&
    (process.platform === 'win32' || spawnSync(path, ['--version'], { timeout: 20_000 }).status === 0)
  );
}

/** Chromium without its window opens pages a quarter faster, so tests take it where there is one. */
const SHELL = 'chromium-headless-shell';

export function findBrowser(names = NAMES): string | undefined {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH names ${chosen}, which does not exist.`);
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return chosen || [...onPath, ...USUAL_PLACES, chromium.executablePath()].find(works);
}

function installBrowser(): string {
  const debian = process.getuid?.() === 0 && existsSync('/usr/bin/apt-get');
  console.log(
    `No Chrome or Chromium on PATH or in CHROME_PATH. Installing ${debian ? "Debian's" : "Playwright's"} Chromium.`,
  );
  const command = debian
    ? 'apt-get update && apt-get install -y chromium chromium-headless-shell fonts-noto-color-emoji'
    : 'npx playwright install chromium';
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
  const installed = findBrowser();
  if (!installed) throw new Error('Chromium could not be installed. Install it, or set CHROME_PATH.');
  return installed;
}

/** How tests and scripts start Chromium. It is installed first if there is none. */
export function launchOptions(...args: string[]): LaunchOptions {
  return { executablePath: findBrowser() ?? installBrowser(), args: ['--disable-gpu', '--disable-quic', ...args] };
}

export function testLaunchOptions(): LaunchOptions {
  const options = launchOptions();
  return { ...options, executablePath: findBrowser([SHELL, ...NAMES]) };
}
