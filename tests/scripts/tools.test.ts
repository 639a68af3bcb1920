import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findBrowser } from '../../scripts/driver/browser';
import { wordFor } from '../lists/helpers';
import { COMMAND } from '../terminal/command';

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'hangman-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test.each([
  ['20.18.3', 1],
  ['20.19.0', 0],
  ['21.7.3', 1],
  ['22.11.0', 1],
  ['22.12.0', 0],
  ['24.0.0', 0],
])('set-up on Node %s ends with status %i', (version, status) => {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
  const run = spawnSync(process.execPath, ['--import', pretend, 'scripts/setup.js'], { encoding: 'utf8' });
  expect([run.status, run.stderr]).toEqual([status, status ? expect.stringMatching(/^Hangman needs Node.*\n$/) : '']);
});

test.skipIf(process.platform === 'win32')('a stub on the path is passed over for a browser that runs', () => {
  const folder = scratch();
  writeFileSync(join(folder, 'chromium'), '#!/bin/sh\nexit 1', { mode: 0o755 });
  writeFileSync(join(folder, 'google-chrome'), '#!/bin/sh\nexit 0', { mode: 0o755 });
  vi.stubEnv('PATH', folder).stubEnv('CHROME_PATH', undefined);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(findBrowser()).toBe(join(folder, 'google-chrome'));
});

test('a long link is printed whole though nobody reads its warning', async () => {
  const file = join(scratch(), 'long.txt');
  writeFileSync(file, Array.from({ length: 90_000 }, (_, n) => wordFor(n * 7919)).join('\n'));
  const { stdout } = spawnSync(process.execPath, [COMMAND, 'link', file], { encoding: 'utf8' });
  const unheard = spawn(process.execPath, [COMMAND, 'link', file]);
  unheard.stderr.destroy();
  expect(stdout.length).toBeGreaterThan(200_000);
  expect((await text(unheard.stdout)) === stdout).toBe(true);
});
