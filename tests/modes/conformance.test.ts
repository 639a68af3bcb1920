// What every mode in the registry must do. A new mode is covered as soon as its folder has a `samples.ts`.
import { describe, expect, test } from 'vitest';
import { SAMPLES } from '../../scripts/driver/samples';
import { modeOf } from '../../src/app/loader';
import { LOCALES } from '../../src/content/messages';
import { isGuess } from '../../src/core/round';
import { CARDS } from '../../src/modes';
import { card as daily } from '../../src/modes/daily/card';
import { card as play } from '../../src/modes/play/card';
import { MemoryStorage } from '../app/memory';
import { Device, playing } from '../app/page';

const RESUME = { type: 'clock', command: 'resume' };
const finish = async (page) => (await page.do(RESUME)).type(page.game.round.alphabet.keys);
const guessed = ({ game }) => game.round.moves.filter(isGuess).map(({ key }) => key);
/** Review's notes and its agenda are on their way to its words, which have tests of their own. */
const lasting = (progress) =>
  Object.fromEntries(Object.entries(progress).filter(([key]) => !/^(met|review)\//.test(key)));
const kept = ({ state: { games, seen, scores, progress } }) => ({ games, seen, scores, progress: lasting(progress) });

test('every mode has a sample', () => {
  expect([...new Set(SAMPLES.map(({ start }) => start.mode))].sort()).toEqual(CARDS.map(({ name }) => name).sort());
});

test('each sample has a slot of its own, so opening one ends no other', async () => {
  const { page } = await playing({ mode: 'review' });
  const games = [];
  for (const { start } of SAMPLES) games.push((await (await page.open(start)).type('e')).game);
  expect(games.map(({ id }) => Object.values(page.state.games).find((game) => game.id === id))).toEqual(games);
});

test('a new player’s start loads Play alone, and each other mode comes when it is opened', async () => {
  const page = await new Device().visit();
  expect(Object.keys(page.state.features)).toEqual(['play']);
  await page.open({ mode: 'daily' });
  expect(Object.keys(page.state.features)).toEqual(['play', 'daily']);
});

test('a mode that cannot be fetched leaves its game alone, says so, and opens at the next try', async () => {
  const { device, page } = await playing({ mode: 'daily' });
  const { game } = await page.type('e');
  let offline = true;
  const load = () =>
    offline ? Promise.reject(new TypeError('Failed to fetch dynamically imported module')) : daily.load();
  device.cards = [play, { ...daily, load }];
  const later = await device.visit();
  expect([later.frame.screen, later.state.fault]).toEqual(['menu', { type: 'loading' }]);
  expect((await later.open({ mode: 'daily' })).frame.screen).toBe('menu');
  offline = false;
  await later.open({ mode: 'daily' });
  expect([later.game, later.state.fault]).toEqual([game, undefined]);
});

describe.each(SAMPLES)('$name', ({ start }) => {
  test('deals a game of its own, and keeps the word out of sight', async () => {
    const { page } = await playing(start);
    expect([page.game.mode, page.frame.screen, page.state.fault]).toEqual([start.mode, 'play', undefined]);
    const { meaning: _, ...shown } = page.frame.round;
    expect(JSON.stringify([page.frame.tiles, page.frame.own, shown, page.said]).toLowerCase()).not.toContain(
      page.word.toLowerCase(),
    );
  });

  test('saves every move, and reloads to the same game', async () => {
    const { device, page } = await playing(start);
    await page.type('eq');
    const later = await device.visit();
    expect([later.game, guessed(later), later.frame.screen]).toEqual([page.game, ['e', 'q'], 'play']);
  });

  test('plays to its end, which counts once if the mode counts', async () => {
    const { device, page } = await playing(start);
    await finish(page);
    const later = await finish(await device.visit());
    expect([later.frame.screen, later.view.pattern, later.state.fault]).toEqual(['over', page.word, undefined]);
    expect(kept(later)).toEqual(kept(page));
    expect((await later.stats()).played).toBe(Number(modeOf(later.state, start).counted));
    await later.next();
    expect([later.game.mode, later.state.fault]).toEqual([start.mode, undefined]);
  });

  test('ignores the own moves of other modes', async () => {
    const { page } = await playing(start);
    const { game } = await page.type('e');
    expect((await page.do({ type: 'own-move', move: { type: 'of-another-mode' } })).game).toEqual(game);
  });

  test('gives no help that it does not offer', async () => {
    const { page } = await playing(start);
    const { offers } = page.frame.round;
    await (await page.move('clue')).move('hint');
    const given = page.game.round.moves.map(({ type }) => type).filter((type) => type !== 'take-life');
    expect(given).toEqual(['clue', 'hint'].filter((type) => offers[type]));
  });

  test('is the only mode that an edition needs', async () => {
    const device = Object.assign(new Device().prepareFor(start), {
      cards: CARDS.filter(({ name }) => name === start.mode),
    });
    const page = await device.visit();
    await page.keepList('pets', ['rabbit']);
    await finish(await page.open(start));
    const later = await device.visit();
    expect([later.frame.screen, later.state.fault]).toEqual(['over', undefined]);
  });

  test('has a damaged game set aside when it loads', async () => {
    const { device, page } = await playing(start);
    const {
      game,
      state: { activeSlot: slot },
    } = await page.type('e');
    await page.do({ type: 'menu' });
    device.storage.records.set('live/games/elsewhere', device.storage.records.get(`live/games/${slot}`));
    const later = await (await device.visit()).do({ type: 'return', slot });
    expect([later.game, Object.keys(later.state.games), later.state.fault]).toEqual([
      game,
      [slot],
      { type: 'damaged' },
    ]);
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

  test('keeps the device’s game where another device has got no further', async () => {
    const { page } = await playing(start);
    const other = await new Device(new MemoryStorage(), 'b').prepareFor(start).visit();
    await other.keepList('pets', ['rabbit', 'hamster', 'goldfish']);
    await page.type('q');
    const { game } = await (await other.open(start)).type('x');
    expect(game).not.toEqual(page.game);
    await other.restore(await page.backUp());
    expect(other.game).toEqual(game);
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
    expect(guessed(await device.visit())).toEqual(['e', 'q', 'z']);
  });
});
