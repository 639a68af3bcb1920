// Installs the committed tree as a user would, from a tarball and from a git URL, and tries the command in each.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { chromium, type Frame } from '@playwright/test';
import { launchOptions } from './driver/browser';
import { launch, servePlatform, unzipped } from './driver/platform';
import { serveSite } from './driver/site';

const ROOT = join(import.meta.dirname, '..');
const COMMAND = 'node_modules/.bin/hangman';

/** `npm run` puts this checkout's tools on the path, where they could stand in for ones that an install lacks. */
const PATH = process.env.PATH?.split(delimiter).filter((folder) => !folder.includes('node_modules/.bin'));
const env = { ...process.env, PATH: PATH?.join(delimiter), npm_config_local_prefix: undefined };

function run(cwd: string, program: string, args: string[], input = ''): string {
  return execFileSync(program, args, { cwd, env, input, encoding: 'utf8', stdio: 'pipe' });
}

function install(folder: string, source: string): void {
  mkdirSync(folder);
  // Without it npm would look for a project in the folders above.
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  run(folder, 'npm', ['install', '--no-audit', '--no-fund', source]);
  const packages = readdirSync(join(folder, 'node_modules')).filter((name) => !name.startsWith('.'));
  assert.deepEqual(packages, ['hangman']);
}

function playRound(folder: string): void {
  const input = 'play\nj\na\nv\nexit\n';
  const dialogue = run(folder, join(folder, COMMAND), ['play', '--rules', 'coder', '--word', 'java'], input);
  assert.match(dialogue, /You guessed the word java!\nYou survived!\nScore: \d+\n/);
}

async function fetchPage(folder: string): Promise<void> {
  const server = spawn(join(folder, COMMAND), ['--port', '0'], { cwd: folder, stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    const { value: line } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    const address = /http:\S+/.exec(line)?.[0];
    assert(address, 'The server printed no address');
    const page = await (await fetch(address)).text();
    // The first script is inside the page, so one that it fetches shows that the other files were packed.
    const script = /assets\/director-[\w-]+\.js/.exec(page)?.[0];
    assert(script, 'The page names no script');
    const response = await fetch(new URL(script, address));
    assert(response.ok && (await response.text()), "The page's script is missing");
  } finally {
    server.kill();
  }
}

async function winIn(frame: Frame): Promise<void> {
  await frame.waitForSelector('body.painted[data-screen=play]');
  for (const key of 'oter') await frame.click(`[data-key="${key}"]`);
  await frame.waitForSelector('body[data-screen=over][data-pattern=otter]');
}

async function playEditions(folder: string): Promise<void> {
  writeFileSync(join(folder, 'words.txt'), 'otter - swims on its back');
  const build = (format: string, out: string, ...more: string[]): string => {
    run(folder, join(folder, COMMAND), ['build', 'words.txt', '--format', format, '--out', out, ...more]);
    return join(folder, out);
  };
  const file = build('html', 'one.html');
  const platform = await servePlatform(readFileSync(build('scorm', 'package.zip')));
  const site = await serveSite('/', unzipped(readFileSync(build('site', 'site.zip', '--only'))));
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ locale: 'en-GB' });
    await page.goto(pathToFileURL(file).href);
    await winIn(page.mainFrame());
    await winIn(await launch(page, platform, {}));
    await page.waitForFunction('stored.core?.score.raw === "100.00"');
    await page.goto(site.url);
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await winIn(page.mainFrame());
  } finally {
    await Promise.all([browser.close(), platform.stop(), site.stop()]);
  }
}

const scratch = mkdtempSync(join(tmpdir(), 'hangman-install-'));
try {
  // Packing installs and builds, so it happens in a clone and leaves this checkout alone.
  const clone = join(scratch, 'clone');
  run(scratch, 'git', ['clone', '--quiet', ROOT, clone]);
  run(clone, 'npm', ['pack', '--pack-destination', scratch]);
  const tarball = readdirSync(scratch).find((name) => name.endsWith('.tgz'));
  assert(tarball, 'npm pack wrote no tarball');
  const sources = { tarball: join(scratch, tarball), git: `git+${pathToFileURL(clone)}` };
  for (const [name, source] of Object.entries(sources)) install(join(scratch, name), source);
  rmSync(clone, { recursive: true });
  for (const name of Object.keys(sources)) {
    playRound(join(scratch, name));
    await fetchPage(join(scratch, name));
    await playEditions(join(scratch, name));
    console.log(
      `${name}: installed with no dependency, won a round, served the page, and built and played each edition`,
    );
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
