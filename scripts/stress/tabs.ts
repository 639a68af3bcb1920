import assert from 'node:assert/strict';
import { type Browser, expect } from '@playwright/test';
import { homeOf, SETTINGS } from '../../src/app/storage/keys';
import { hashOf, hex } from '../../src/core/hash';
import { pick, type Random, seeded } from '../../src/core/random';
import { makeResult } from '../../src/homework/result-link';
import type { Player } from '../driver/player';
import { type Load, onFreshSite } from './load';
import { handOver, IDS, PROFILES, resultOf, seatOf } from './school';

const TABS = 4;
const GROWN_UPS = ['Ada', 'Ben', 'Cleo'] as const;
const ACTIONS_PER_SIZE = 8;

/** Each action deals by one number, whichever tab it is in. The scenes keep real chance, which they need for names. */
const FIXED_CHANCE = `const real = Math.random; window.chance = 0;
  Math.random = () => (/director/.test(new Error().stack) ? real() : window.chance);`;

/** Leaves a tab where it is if that is the dialog wanted, so that dialogs which have long been open are used too. */
async function goTo(player: Player, dialog?: string, button: string | RegExp | undefined = dialog): Promise<void> {
  const dialogs = player.page.locator('dialog[open]');
  if (dialog && (await player.page.getByRole('dialog', { name: dialog, exact: true }).count())) return;
  for (let open = await dialogs.count(); open > 0; open--) {
    await player.press('Close');
    await expect(dialogs).toHaveCount(open - 1);
  }
  if ((await player.body.getAttribute('data-screen')) !== 'menu') await player.page.keyboard.press('Escape');
  await player.sees('menu');
  if (!dialog || !button) return;
  await player.press(button);
  await player.page.getByRole('dialog', { name: dialog, exact: true }).waitFor();
}

async function playOn(player: Player, random: Random): Promise<void> {
  await player.page.locator('body:not([data-screen="menu"])').waitFor();
  if ((await player.body.getAttribute('data-screen')) !== 'play') return;
  const roll = random();
  if (roll < 0.5) await player.win();
  else if (roll < 0.7) await player.lose();
  else await player.type((await player.keys()).misses.slice(0, 1));
}

/** Picks a list by its name from those stored, so the tab has to be showing it. */
async function withList(player: Player, random: Random, button: string): Promise<boolean> {
  await goTo(player, 'My lists');
  const names = Object.values(await player.records('list/')).map(({ data }) => (data as { name: string }).name);
  if (names.length === 0) return false;
  const row = player.page.getByRole('region', { name: pick(names.sort(), random), exact: true });
  await row.getByRole('button', { name: button }).click();
  return true;
}

async function fillList(player: Player, random: Random, newWords: boolean): Promise<void> {
  const name = `List ${Math.floor(random() * 1e9)}`;
  await player.fill(/^Name$/, name);
  if (newWords) await player.fill('Words, with clues', `comet\n${pick(['orbit', 'moon', 'star\nsun'], random)}`);
  await player.press('Save');
  await player.page.getByRole('region', { name, exact: true }).waitFor();
}

const ACTIONS: ((player: Player, random: Random) => Promise<unknown>)[] = [
  (player) => goTo(player).then(() => player.press('Mute')),
  (player, random) =>
    goTo(player, 'Settings').then(() =>
      player.page.getByRole('radio', { name: pick(['Snowman', 'Balloons'], random) }).check(),
    ),
  (player, random) =>
    goTo(player, 'Words', /^Words/).then(() =>
      player.page.getByLabel('Language of the words').selectOption(pick(['en', 'it'], random)),
    ),
  (player, random) =>
    goTo(player, 'Rules').then(async () => {
      const lives = player.page.getByLabel('Lives', { exact: true });
      if (!(await lives.isVisible())) await player.page.getByText('Change the rules').click();
      await lives.selectOption(pick(['6', '6', '9'], random));
    }),
  async (player) => {
    await goTo(player);
    await player.press('Arcade', /^Run/);
    await player.finds('body:not([data-screen="menu"], [data-busy])');
    const screen = await player.body.getAttribute('data-screen');
    if (screen === 'play') await player.lose();
    else if (screen === 'over') await player.press('Continue');
    else await player.start('Play again');
  },
  async (player, random) => {
    const [pupil, tryId] = [pick(['Sam', 'Kim'], random), hex(hashOf(String(random())))];
    await goTo(player, 'My lists');
    await player.press('Results');
    await player.fill('Paste result links', `#${makeResult(resultOf(pupil, tryId))}`);
    await expect.poll(async () => Object.keys(await player.records('hand-in/')).join()).toContain(tryId);
    await player.press('Close');
  },
  // Other tabs may be seated at the player who is removed.
  async (player, random) => {
    await goTo(player, 'Players');
    const seat = await seatOf(player);
    await player.press(
      `Edit ${pick(
        GROWN_UPS.filter((name) => IDS[name] !== seat),
        random,
      )}`,
      'Remove',
      'Undo',
    );
    await expect(player.page.locator('.person')).toHaveCount(Object.keys(IDS).length);
  },
  ...['Play', 'Play', 'Play', 'Daily'].map((mode) => async (player: Player, random: Random) => {
    await goTo(player);
    await player.press(mode);
    await playOn(player, random);
  }),
  async (player, random) => {
    await goTo(player, 'My lists');
    await player.press('New list');
    await fillList(player, random, true);
  },
  async (player, random) => (await withList(player, random, 'Edit')) && fillList(player, random, random() < 0.5),
  async (player, random) => (await withList(player, random, 'Play')) && playOn(player, random),
  async (player, random) => {
    const rows = player.page.locator('.own-list');
    await goTo(player, 'My lists');
    const count = Object.keys(await player.records('list/')).length;
    if (random() < 0.5 && (await withList(player, random, 'Delete'))) await expect(rows).toHaveCount(count - 1);
  },
  async (player, random) => random() < 0.2 && goTo(player, 'Scores').then(() => player.press('Reset', 'Reset')),
];

/** Any tab that is on its menu files a round's note in Review, so with several tabs that happens sooner. */
const OF_REVIEW = /^\["(player\/\w+\/)?(live\/met|\w+\/review)\//;

/** What is stored, less what differs from run to run: ids, times, where the last tab was, and whose turn. */
async function stored(player: Player): Promise<string[]> {
  const records = Object.entries(await player.records()).filter(
    ([key]) => !/(^revision|live\/(slot|order))$/.test(key),
  );
  const sorted = (name: string, value: unknown): unknown =>
    name === 'turn' && typeof value === 'number'
      ? 0
      : value?.constructor === Object
        ? Object.fromEntries(Object.entries(value).sort())
        : value;
  return records.map((record) => JSON.stringify(record, sorted).replace(/\d+-\d+-\d+|\d{13}/g, '#')).sort();
}

/** Waits until every tab has read what is stored and has nothing left to write. */
async function settle(players: Player[]): Promise<void> {
  for (let last: unknown, now: unknown = null; last !== now; ) {
    last = now;
    for (const player of players) now = (await player.records('revision')).revision;
  }
  for (const player of players)
    await expect(async () => {
      const key = homeOf((await seatOf(player)) ?? IDS.Ada) + SETTINGS;
      const { muted = false } = Object((await player.records(key))[key]?.data);
      expect(await player.page.locator('.bar [aria-pressed]').getAttribute('aria-pressed')).toBe(String(muted));
    }).toPass({ timeout: 10_000 });
}

/** Gives what was stored after each action, and then what Review holds. */
async function act(browser: Browser, seed: number, count: number, tabCount: number): Promise<string[][]> {
  const trail: string[][] = [];
  await onFreshSite(browser, { reducedMotion: 'reduce' }, async (newTab) => {
    const players: Player[] = [];
    while (players.length < tabCount) {
      const player = await newTab(undefined, FIXED_CHANCE);
      if (players.push(player) === 1) await player.store(PROFILES).then(() => player.reload());
    }
    const seat = async (player: Player, name: keyof typeof IDS): Promise<unknown> =>
      (await seatOf(player)) === IDS[name] || goTo(player).then(() => handOver(player, name));
    const random = seeded(seed);
    while (trail.length < count) {
      const player = pick(players, random);
      // A tab in the background draws few frames, and each press waits for two.
      await player.page.bringToFront();
      await seat(player, pick(GROWN_UPS, random));
      await player.page.evaluate(`window.chance = ${random()}`);
      await pick(ACTIONS, random)(player, random);
      await settle(players);
      trail.push((await stored(player)).filter((record) => !OF_REVIEW.test(record)));
    }
    const last = pick(players, random);
    await last.page.bringToFront();
    for (const name of GROWN_UPS) {
      await seat(last, name);
      await goTo(last);
      await expect.poll(() => last.records(`${homeOf(IDS[name])}live/met/`)).toEqual({});
    }
    trail.push((await stored(last)).filter((record) => /^[^,]*own\/review\//.test(record)));
    return '';
  });
  return trail;
}

/** Every tab types a letter of one round at the same instant, round after round. No guess may be lost or doubled. */
const race: Load = (browser, _, size) =>
  onFreshSite(browser, { reducedMotion: 'reduce' }, async (newTab) => {
    const first = await newTab();
    const players = [first];
    while (players.length < TABS) players.push(await newTab());
    const entries = ['plan', 'plna', 'paln', 'panl', 'pnla', 'pnal'].map((word) => ({ word }));
    for (let round = 1; round <= size; round++) {
      // A list ends in its summary, so a new one is opened before its last word.
      if (round % (entries.length - 1) === 1)
        for (const player of players) await player.playWord('', { entries, name: `Race ${round}` });
      await Promise.all(players.map((player, index) => player.type('plan'.charAt(index))));
      for (const player of players) await player.sees('over');
      await expect.poll(async () => Object.keys(await first.records('result/')).length).toBe(round);
      await players[round % TABS]?.press('Next word');
      for (const player of players) await player.shows('____', 6);
    }
    return `${size} rounds won by four tabs at once`;
  });

/** Random actions of three players, over menus, settings, lists, runs and results, in four tabs must store what they store in one. */
export const tabs: Load = async (browser, seed, size) => {
  const count = size * ACTIONS_PER_SIZE;
  const [inOne, inMany] = [await act(browser, seed, count, 1), await act(browser, seed, count, TABS)];
  for (const [step, records] of inOne.entries()) assert.deepEqual(inMany[step], records, `Action ${step + 1} differs`);
  return `${count} actions store the same in four tabs as in one; ${await race(browser, seed, size)}`;
};
