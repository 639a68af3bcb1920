import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import type { AnyGame } from '../../src/app/contract';
import { pick, type Random, seeded } from '../../src/core/random';
import { viewOf } from '../../src/core/view';
import { launchOptions } from '../driver/browser';
import { Player } from '../driver/player';
import { serveSite } from '../driver/site';
import { type Load, onFreshSite } from './load';

/** Makes one guess and sees it saved, then sees another shown that may still be on its way to the disk. */
async function guessTwice(player: Player, random: Random): Promise<AnyGame> {
  const screen = await player.body.getAttribute('data-screen');
  if (screen !== 'play') await player.start(screen === 'menu' ? 'Play' : 'Next word');
  const { hits, misses } = await player.keys();
  await player.type(pick(random() < 0.7 ? hits : misses, random));
  const saved = await player.game();
  assert.ok(saved.round.moves.length > 0, 'The guess was not saved');
  const second = pick([...hits, ...misses], random);
  await player.type(second);
  await player.finds(`[data-key="${second}"][data-verdict], [data-screen="over"]`);
  return saved;
}

async function checkSurvived(player: Player, saved: AnyGame): Promise<void> {
  const { id, round } = await player.game();
  assert.equal(id, saved.id);
  assert.deepEqual(round.moves.slice(0, saved.round.moves.length), saved.round.moves);
  await player.shows(viewOf(round).pattern, viewOf(round).lives);
  assert.equal(await player.page.getByRole('alert').count(), 0);
}

export const reloads: Load = (browser, seed, size) =>
  onFreshSite(browser, { reducedMotion: 'reduce' }, async (newTab) => {
    const [player, random] = [await newTab(), seeded(seed)];
    for (let reload = 0; reload < size; reload++) {
      const saved = await guessTwice(player, random);
      const shown = await player.body.evaluate(({ dataset }) => [dataset.pattern, dataset.lives]);
      await player.reload();
      await checkSurvived(player, saved);
      await player.shows(String(shown[0]), Number(shown[1]));
    }
    return `${size} reloads, no shown guess lost`;
  });

/** Windows has no process groups. */
function killTree(pid: number): void {
  if (process.platform === 'win32') execFileSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  else process.kill(-pid, 'SIGKILL');
}

/** The browser is started here rather than by Playwright, so that it can be killed outright. */
export const kills: Load = async (_, seed, size) => {
  const [site, random, profile] = [await serveSite(), seeded(seed), mkdtempSync(join(tmpdir(), 'hangman-'))];
  const { executablePath = '', args = [] } = launchOptions(
    '--headless',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--remote-debugging-port=0',
    `--user-data-dir=${profile}`,
    '--lang=en-GB',
  );
  let saved: AnyGame | undefined;
  try {
    for (let life = 0; life <= size; life++) {
      const child = spawn(
        executablePath,
        [...args, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), 'about:blank'],
        { detached: true, stdio: ['ignore', 'ignore', 'pipe'] },
      );
      const exited = once(child, 'exit');
      try {
        const address = await new Promise<string>((resolve, reject) => {
          child.stderr.on('data', (text) => /ws:\S+/.test(text) && resolve(String(/ws:\S+/.exec(text))));
          void exited.then(() => reject(new Error('The browser did not start')));
        });
        const [context] = (await chromium.connectOverCDP(address)).contexts();
        assert.ok(context);
        const player = new Player(await context.newPage(), site.url);
        await player.open();
        if (saved) await checkSurvived(player, saved);
        saved = await guessTwice(player, random);
      } finally {
        if (child.pid && child.exitCode === null) killTree(child.pid);
        await exited;
      }
    }
    return `${size} kills, no saved guess lost`;
  } finally {
    await site.stop();
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
};
