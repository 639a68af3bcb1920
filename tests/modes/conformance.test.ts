// What every mode in the registry must do. A new mode is covered as soon as its folder has a `samples.ts`.
import { describe, expect, test } from 'vitest';
import { SAMPLES } from '../../scripts/driver/samples';
import { LOCALES } from '../../src/content/messages';
import { MODES, modeOf } from '../../src/modes';
import { MemoryStorage } from '../app/memory';
import { Device, playing } from '../app/page';

const RESUME = { type: 'clock', command: 'resume' };
const finish = async (page) => (await page.do(RESUME)).type(page.game.round.alphabet.keys);
const kept = ({ state: { games, seen, missed, scores, progress } }) => ({ games, seen, missed, scores, progress });

test('every mode has a sample', () => {
  expect([...new Set(SAMPLES.map(({ start }) => start.mode))].sort()).toEqual(Object.keys(MODES).sort());
});

test('each sample has a slot of its own, so opening one ends no other', async () => {
  const { page } = await playing();
  const games = [];
  for (const { start } of SAMPLES) games.push((await (await page.open(start)).type('e')).game);
  expect(games.map(({ id }) => Object.values(page.state.games).find((game) => game.id === id))).toEqual(games);
});

describe.each(SAMPLES)('$name', ({ start }) => {
  test('deals a game of its own, and keeps the word out of sight', async () => {
    const { page } = await playing(start);
    expect([page.game.mode, page.frame.screen, page.state.fault]).toEqual([start.mode, 'play', undefined]);
    const { meaning: _, ...shown } = page.frame.round;
    expect(JSON.stringify([page.frame.tiles, shown, page.said]).toLowerCase()).not.toContain(page.word.toLowerCase());
  });

  test('saves every move, and reloads to the same game', async () => {
    const { device, page } = await playing(start);
    await page.type('eq');
    const later = await device.visit();
    expect([later.game, later.game.round.moves.length, later.frame.screen]).toEqual([page.game, 2, 'play']);
  });

  test('plays to its end, which counts once if the mode counts', async () => {
    const { device, page } = await playing(start);
    await finish(page);
    const later = await finish(await device.visit());
    expect([later.frame.screen, later.view.pattern, later.state.fault]).toEqual(['over', page.word, undefined]);
    expect(kept(later)).toEqual(kept(page));
    expect((await later.stats()).played).toBe(Number(modeOf(start).counted));
    await later.next();
    expect([later.game.mode, later.state.fault]).toEqual([start.mode, undefined]);
  });

  test('ignores the own moves of other modes', async () => {
    const { page } = await playing(start);
    const { game } = await page.type('e');
    expect((await page.do({ type: 'own-move', move: { type: 'of-another-mode' } })).game).toEqual(game);
  });

  test.each(LOCALES)('is told in %s', async (locale) => {
    const { page } = await playing(start, { locale });
    await finish(page);
    expect(page.said.at(-1)).toContain(page.state.messages.wordWas(page.word));
    expect(page.said.join()).not.toMatch(/undefined|NaN/);
  });

  test('is backed up whole, and merging twice is the same as once', async () => {
    const { page } = await playing(start);
    await finish(page);
    const other = await new Device(new MemoryStorage(), 'b').visit();
    for (let time = 0; time < 2; time++) {
      await other.restore(await page.backUp());
      expect([kept(other), await other.stats()]).toEqual([kept(page), await page.stats()]);
    }
  });

  test('merges with an earlier and a later copy of its round to the later one', async () => {
    const { page } = await playing(start);
    const earlier = await (await page.type('e')).backUp();
    const later = await (await page.type('q')).backUp();
    const other = await new Device(new MemoryStorage(), 'b').visit();
    for (const backup of [earlier, later, earlier]) await other.restore(backup);
    expect(other.state.games).toEqual(page.state.games);
  });

  test('merges with another device’s game to one of the two', async () => {
    const { page } = await playing(start);
    const other = await new Device(new MemoryStorage(), 'b').visit();
    await other.keepList('pets', ['ferret']);
    const both = [(await page.type('e')).game, (await (await other.open(start)).type('q')).game];
    await other.restore(await page.backUp());
    expect(both).toContainEqual(other.game);
  });

  test('takes the moves of two tabs in turn, though neither hears of the other', async () => {
    const { device, page } = await playing(start);
    const other = await device.visit();
    for (const [tab, key] of [
      [page, 'e'],
      [other, 'q'],
      [page, 'z'],
    ])
      await (await tab.do(RESUME)).type(key);
    expect((await device.visit()).game.round.moves.map(({ key }) => key)).toEqual(['e', 'q', 'z']);
  });
});
