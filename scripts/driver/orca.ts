import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { type Browser, chromium, expect } from '@playwright/test';
import { launchOptions } from './browser';

const BUS = '/usr/libexec/at-spi-bus-launcher';
const NEEDED = ['/usr/bin/orca', '/usr/bin/xvfb-run', '/usr/bin/openbox', '/usr/bin/xdotool', BUS];
/** Orca is taken to have finished when it has said nothing more for this long. */
const SILENCE_MS = 1200;

/** There is no sound card, so Orca's words are read from its log, which must then be written as they come. */
const CUSTOMISATIONS = `import orca.debug, orca.speech
orca.speech.init = lambda: None
orca.debug.debugFile.reconfigure(line_buffering=True)
`;

/** A desktop of its own with Orca on it, and a browser that Orca reads. */
export interface Orca {
  browser: Browser;
  /** Presses keys as a keyboard does, by X's names. Keys that are sent to the browser directly would bypass Orca. */
  press(...keys: string[]): void;
  /** What Orca has said since the last time, once it has fallen silent. */
  heard(): Promise<string[]>;
  stop(): Promise<void>;
}

export async function startOrca(): Promise<Orca> {
  const missing = NEEDED.filter((path) => !existsSync(path));
  assert.deepEqual(missing, [], "Install Debian's orca, xvfb, xauth, openbox, xdotool and at-spi2-core.");
  const folder = mkdtempSync(join(tmpdir(), 'orca-'));
  const log = join(folder, 'log');
  writeFileSync(join(folder, 'orca-customizations.py'), CUSTOMISATIONS);
  const session = `openbox & ${BUS} --launch-immediately & sleep 2
    echo "$DISPLAY $XAUTHORITY $DBUS_SESSION_BUS_ADDRESS" > "$0/desktop"; exec orca --debug-file "$0/log" -u "$0"`;
  const desktop = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1280x900x24', 'dbus-run-session', '--', 'sh', '-c', session, folder],
    {
      detached: true,
      stdio: 'ignore',
      // Orca is a script for the system's Python, which another on the path may hide.
      env: { ...process.env, PATH: `/usr/bin:${process.env.PATH}`, LANG: 'C.UTF-8' },
    },
  );
  const end = (): void => {
    if (desktop.pid) process.kill(-desktop.pid);
    rmSync(folder, { recursive: true, force: true });
  };
  try {
    const said = (): string[] =>
      [...readFileSync(log, 'utf8').matchAll(/SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)? ?\{/g)].map(([, text = '']) =>
        text.trim(),
      );
    await expect(() => expect(said()).not.toEqual([])).toPass({ timeout: 30_000 });
    const [DISPLAY = '', XAUTHORITY = '', DBUS_SESSION_BUS_ADDRESS = ''] = readFileSync(join(folder, 'desktop'), 'utf8')
      .trim()
      .split(' ');
    const env = { ...process.env, DISPLAY, XAUTHORITY, DBUS_SESSION_BUS_ADDRESS, ACCESSIBILITY_ENABLED: '1' };
    const browser = await chromium.launch({ ...launchOptions('--force-renderer-accessibility'), headless: false, env });
    let read = 0;
    return {
      browser,
      press: (...keys) => void execFileSync('xdotool', ['key', '--delay', '150', ...keys], { env }),
      async heard() {
        for (let before = -1; before !== said().length; await pause(SILENCE_MS)) before = said().length;
        const fresh = said().slice(read);
        read += fresh.length;
        return fresh.filter(Boolean);
      },
      stop: () => browser.close().finally(end),
    };
  } catch (error) {
    end();
    throw error;
  }
}
