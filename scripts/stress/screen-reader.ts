import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { makeResult } from '../../src/homework/result-link';
import { STARTS } from '../driver/modes';
import { type Orca, startOrca } from '../driver/orca';
import type { Player } from '../driver/player';
import { type Load, onFreshSite } from './load';
import { homeworkLink, resultOf } from './school';

const TRANSCRIPT = 'test-results/orca.txt';
/** A guess is answered in at most this many words, the pattern included. */
const LONGEST = 40;

type Listen = (what: string, ...keys: string[]) => Promise<string[]>;

const count = (heard: string[], pattern: RegExp): number => heard.filter((text) => pattern.test(text)).length;

/** Plays a round that has just opened to its end by real keys, and checks what Orca makes of it. */
async function playByEar(player: Player, listen: Listen): Promise<void> {
  const opening = await listen('opens');
  assert.deepEqual([count(opening, /^Keyboard/), count(opening, /(life|lives) left\./)], [1, 1], 'The opening');
  const usable = async (kind: 'hits' | 'misses'): Promise<string> => (await player.keys())[kind][0] ?? '';
  for (const kind of ['misses', 'hits'] as const) {
    const key = await usable(kind);
    const heard = await listen(key, key);
    // Orca echoes the key itself. Against Evil a letter of the word may turn out a miss.
    assert.deepEqual([heard.length, count(heard, /^(Yes,|No) .*left\./)], [2, 1], `The answer to ${key}`);
    assert.ok(heard.join(' ').split(' ').length <= LONGEST, `The answer to ${key} is long-winded`);
  }
  await reach(listen, 'shift+Tab', /^Mute/);
  await reach(listen, 'Down', /^List with \d+ items/);
  await reach(listen, 'Tab', /^Keyboard/);
  let ending: string[] = [];
  while ((await player.body.getAttribute('data-screen')) === 'play') {
    const key = await usable('hits');
    const { length } = (await player.game()).round.moves;
    ending = await listen(key, key);
    assert.ok((await player.game()).round.moves.length !== length, `Orca kept ${key} for itself`);
    if (count(ending, /The word was/) > 0) break;
  }
  assert.deepEqual([count(ending, /The word was/), count(ending, /push button/)], [1, 1], 'The ending');
}

/** After a run's word: the stall and the doors are each announced, and their choices can be heard and made. */
async function chooseByEar(player: Player, listen: Listen): Promise<void> {
  for (const [key, question] of [
    ['Return', /Choose a charm/],
    ['1', /Choose the next word/],
  ] as const) {
    const arrival = await listen('goes on', key);
    assert.ok(count(arrival, question) > 0 && count(arrival, /Third word/) > 0, `${question} is not announced`);
    const name = await player.page.locator('.choices b').first().innerText();
    assert.equal(count(await listen('first choice', 'Right'), new RegExp(`^${name} .+push button`)), 1, name);
  }
  const next = await listen('opens a door', '2');
  assert.deepEqual([count(next, /^Keyboard/), count(next, /Word 2 of 3/)], [1, 1], 'The next word');
}

/** Presses a key until what is heard matches. */
async function reach(listen: Listen, key: string, pattern: RegExp, most = 6): Promise<void> {
  for (let press = 0; press < most; press++) if (count(await listen(key, key), pattern) > 0) return;
  assert.fail(`${key} does not lead to ${pattern}`);
}

/** From the menu: another player takes over, spells a link's word, and hears a result in the register. */
async function schoolByEar(player: Player, listen: Listen): Promise<void> {
  const { page } = player;
  await player.press('Players', 'New player');
  assert.equal(count(await listen('new player'), /^Name entry/), 1, 'The form');
  await listen('types a name', 'B', 'e', 'n', 'Return');
  await player.button('Ben').focus();
  assert.equal(count(await listen('reaches Ben'), /^Ben push button/), 1, 'The figure');
  assert.equal(count(await listen('hands over', 'Return'), /Ben is playing/), 1, 'The change of player');

  await page.evaluate(`location.hash = '${homeworkLink(true)}'`);
  assert.ok(count(await listen('opens a link'), /Whose turn is it/) > 0, 'The question');
  await player.press('Ben');
  await player.sees('play');
  await expect(page.getByLabel('Your spelling')).toBeEditable({ timeout: 15_000 });
  assert.ok(count(await listen('opens'), /^Your spelling/) > 0, 'The field');
  assert.equal(count(await listen('spells', 's', 'q', 'Return'), /The word was/), 1, 'The spelling');

  await page.evaluate(`location.hash = '${makeResult(resultOf('Sam', '00000001'))}'`);
  assert.ok(count(await listen('opens a result'), /^1 result added/) > 0, 'The register');
  await reach(listen, 'Tab', /^Sam.*push button/, 15);
  while (await page.locator('dialog[open]').count()) await listen('Escape', 'Escape');
}

/** Every mode under Orca: typed letters are guesses, each is answered once, and the page can still be read. */
export const screenReader: Load = async () => {
  const orca: Orca = await startOrca();
  const lines: string[] = [];
  const listen: Listen = async (what, ...keys) => {
    if (keys.length > 0) orca.press(...keys);
    const heard = await orca.heard();
    lines.push(`${what}: ${heard.join(' | ')}`);
    return heard;
  };
  try {
    return await onFreshSite(orca.browser, { viewport: null, reducedMotion: 'reduce' }, async (newTab) => {
      const player = await newTab();
      // The browser starts with the focus in its address bar.
      await listen('loads', 'ctrl+F6');
      await player.press('Journey');
      assert.equal(count(await listen('map'), /^Play stop 1/), 1, 'The map');
      assert.equal(count(await listen('back twice', 'shift+Tab', 'shift+Tab', 'shift+Tab'), /^Stop 1/), 1);
      await listen('menu', 'Escape');
      for (const [mode, start] of Object.entries(STARTS)) {
        // Nothing leads on from a child's menu without the gate.
        if (mode === 'First words') await schoolByEar(player, listen);
        lines.push(`\n# ${mode}`);
        await start(player);
        await playByEar(player, listen);
        if (mode === 'Run') await chooseByEar(player, listen);
        // A timed game has gone on to its next word, which the first Escape only pauses.
        let menu: string[] = [];
        while ((await player.body.getAttribute('data-screen')) !== 'menu') menu = await listen('Escape', 'Escape');
        assert.equal(count(menu, /^Play push button/), 1, 'The menu');
      }
      return `${Object.keys(STARTS).length} modes, a change of player, a spelling and the register, by ear; what Orca said is in ${TRANSCRIPT}`;
    });
  } finally {
    mkdirSync('test-results', { recursive: true });
    writeFileSync(TRANSCRIPT, `${lines.join('\n')}\n`);
    await orca.stop();
  }
};
