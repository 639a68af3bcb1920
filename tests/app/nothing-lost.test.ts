// Ordinary paths around a round: none may throw work away, change another choice, or say what is not so.
import { describe, expect, test, vi } from 'vitest';
import { chosenWords } from '../../src/app/chosen-words';
import { coach } from '../../src/app/coaching';
import { faultOf } from '../../src/app/faults';
import { saveList } from '../../src/app/list-edits';
import { modeOf } from '../../src/app/loader';
import { contextOf } from '../../src/app/world';
import * as packs from '../../src/content/packs';
import { deleteList, emptyOld, loadBin, undoDelete } from '../../src/modes/list/bin';
import { dayOf } from '../../src/modes/shared/days';
import { Device, playing } from './page';

const PETS = { mode: 'list', list: 'pets' };
const DAILY = { mode: 'daily' };
const REFRESH = { type: 'refresh' };

async function edit(page, change) {
  const [list] = await page.lists();
  await saveList(page.app, { ...list, ...change(list) }, list);
}
const respelt =
  (word) =>
  ({ entries }) => ({ entries: entries.map((entry) => (entry.word === word ? { word: `${word}s` } : entry)) });

describe('editing a list', () => {
  test('keeps the streak when the word just won, or the word being played, is respelt', async () => {
    const { page } = await playing(PETS);
    await page.winWords(2);
    await edit(page, respelt(page.word));
    const { word } = await (await page.next()).miss();
    await edit(page, respelt(word));
    expect(page.game).toMatchObject({ streak: { wins: 2 }, round: { moves: [] } });
    expect(page.word).not.toBe(word);
  });

  test('gives an untouched round the new clue and keys, and a begun one the new clue', async () => {
    const { page } = await playing(PETS);
    const change =
      (language, clue) =>
      ({ entries }) => ({ language, entries: entries.map(({ word }) => ({ word, clue })) });
    await edit(page, change('es', 'mascota'));
    expect([page.game.clue, page.frame.round.language]).toEqual(['mascota', 'es']);
    await edit(await page.miss(), change('de', 'Haustier'));
    expect([page.game.clue, page.frame.round.language, page.view.lives]).toEqual(['Haustier', 'es', 5]);
  });

  test('takes direction marks out of its name', async () => {
    const { page } = await playing(PETS);
    await edit(page, () => ({ name: 'Week\u202e 3' }));
    expect((await page.lists())[0].name).toBe('Week 3');
  });
});

test('every deleted list comes back, with its round', async () => {
  const { page } = await playing(PETS);
  await page.keepList('farm', ['goat']);
  const { game } = await page.miss();
  for (const id of ['pets', 'farm']) await deleteList(page.app, id);
  for (const deleted of await loadBin(page.saves)) await undoDelete(page.app, deleted);
  expect([(await page.lists()).length, (await page.open(PETS)).game]).toEqual([2, game]);
});

test('the bin keeps a list for a week', async () => {
  const { device, page } = await playing();
  await page.app.loadModes(['list']);
  await deleteList(page.app, 'pets');
  for (const [days, left] of [
    [6, 1],
    [2, 0],
  ]) {
    device.passDays(days);
    await emptyOld(page.app);
    expect(await loadBin(page.saves)).toHaveLength(left);
  }
});

test('where the bin has no room, a list stays until it is erased for good', async () => {
  const { device, page } = await playing();
  device.storage.quota = JSON.stringify([...device.storage.records]).length + 20;
  expect([await deleteList(page.app, 'pets'), (await page.lists()).length]).toEqual([false, 1]);
  expect([await deleteList(page.app, 'pets', true), (await page.lists()).length]).toEqual([true, 0]);
});

test('a list that does not fit is refused by name, and later moves are saved', async () => {
  const { device, page } = await playing();
  device.storage.quota = 10_000;
  expect(await page.keepList('huge', Array(1000).fill('otter'))).toBe(false);
  expect(page.state.fault).toEqual({ type: 'listNotSaved', detail: 'huge' });
  await page.miss();
  expect([(await device.visit()).view.lives, (await page.lists()).length]).toEqual([5, 1]);
});

test('the warning of a full storage goes once there is room', async () => {
  const { device, page } = await playing();
  device.storage.failWrites = true;
  expect((await page.miss()).state.fault).toEqual({ type: 'storage' });
  device.storage.failWrites = false;
  expect([(await page.miss()).state.fault, (await device.visit()).view.lives]).toEqual([undefined, 4]);
});

test('buying the clue during Solve keeps the typed letters', async () => {
  const { page } = await playing(undefined, { level: 'medium' });
  await (await page.do({ type: 'draft', edit: 'start' })).type('q');
  await (await page.move('clue')).type('z');
  expect([page.state.draft, page.view.lives]).toEqual([['q', 'z'], 6]);
});

test('a choice that would end the streak is warned of, and taking it back keeps the streak', async () => {
  const { page } = await playing();
  await page.winWords(3);
  const warning = () =>
    modeOf(page.state, page.game).warning(page.game, contextOf(page.state, page.app.world), page.state.messages);
  for (const [change, warned] of [
    [{ category: 'food' }, false],
    [{ level: 'hard' }, true],
    [{ level: 'medium' }, false],
    [{ rules: { lives: 3 } }, true],
    [{ rules: { lives: 6 } }, false],
  ]) {
    await page.set(change);
    expect(warning()).toBe(warned ? 'With these choices, the next word ends your streak of 3.' : undefined);
  }
  expect((await page.next()).game.streak.wins).toBe(3);
});

test('a word that is dropped in Two players is set again by the same player', async () => {
  const { page } = await playing({ mode: 'match', entry: { word: 'piano' } });
  expect((await page.open({ mode: 'match', entry: { word: 'harp' } })).game.guesser).toBe(1);
});

describe('what is shown as chosen is what is chosen', () => {
  test('but All words, standing in for a category that the language lacks, is never stored', async () => {
    const page = await new Device().visit({ category: 'movies' });
    await page.set({ language: 'de' });
    expect([page.state.storedSettings.category, chosenWords(page.state).category]).toEqual(['movies', 'all']);
    expect(chosenWords((await page.set({ language: 'en' })).state).category).toBe('movies');
  });

  test('nor is English, standing in for a language that failed to load', async () => {
    const device = Object.assign(new Device(), { languages: ['es'] });
    vi.spyOn(packs, 'loadPack').mockRejectedValueOnce(new TypeError('Failed to fetch dynamically imported module'));
    const page = await device.visit();
    expect([page.state.settings.language, page.state.fault]).toEqual(['en', { type: 'loading' }]);
    await page.set({ muted: true });
    expect((await device.visit()).state.settings).toMatchObject({ language: 'es', locale: 'es', muted: true });
  });
});

describe('a lesson', () => {
  test('has its own category and language', async () => {
    const { page } = await playing({ mode: 'class', teams: 2, words: { language: 'en', category: 'animals' } });
    expect(page.state.settings.category).toBe('all');
    await (await page.set({ category: 'food', language: 'es' })).win();
    expect([(await page.next()).game.category, page.frame.round.language]).toEqual(['animals', 'en']);
  });

  test('has its own deck', async () => {
    const { page } = await playing({ mode: 'class', teams: 2, list: 'pets' });
    const words = [(await page.win()).word];
    await (await page.open(PETS)).winWords(2);
    await page.open({ mode: 'class' });
    for (let word = 1; word < 3; word++) words.push((await (await page.next()).win()).word);
    expect(words.sort()).toEqual(['goldfish', 'hamster', 'rabbit']);
  });
});

describe('Daily', () => {
  test.each([
    ['a reload', (device) => device.visit()],
    ['coming back to the tab', (_, page) => page.do(REFRESH)],
    ['Forward', (_, page) => page.do({ type: 'menu' }, { type: 'return', slot: 'daily-en' })],
  ])('gives today’s word on %s, whether the last was won or untouched', async (_, comeBack) => {
    const { device, page } = await playing(DAILY);
    await page.win();
    for (const days of [2, 1]) {
      device.passDays(days);
      expect((await comeBack(device, page)).game).toMatchObject({ day: dayOf(device.now), round: { moves: [] } });
    }
  });

  test('shows its date, and a word finished six days late does not count for the streak', async () => {
    const { device, page } = await playing(DAILY);
    await page.miss();
    device.passDays(6);
    const later = await device.visit();
    expect(later.frame.round.title).toBe('Daily · January\u00a015');
    expect((await later.win()).state.progress['days/en']).toBeUndefined();
  });

  test('gives one try a date, wherever the clock is moved in between', async () => {
    const { device, page } = await playing(DAILY);
    await page.lose();
    for (const days of [3, 4]) {
      device.passDays(days);
      await (await page.open(DAILY)).win();
    }
    device.passDays(-7);
    expect([(await page.open(DAILY)).view.outcome, (await page.stats()).played]).toEqual(['lost', 3]);
  });
});

test('results count in the order played, even after a loss under a future clock', async () => {
  const { device, page } = await playing();
  device.passDays(400);
  await page.lose();
  device.passDays(-400);
  await (await device.visit()).winWords(2);
  expect(await page.stats()).toMatchObject({ played: 3, streak: 2 });
});

describe('the coach', () => {
  const after = async (start, settings, word?) => {
    const { page } = await playing(start, settings);
    await page.type('ea');
    const game = word ? { ...page.game, round: { ...page.game.round, word } } : page.game;
    return coach(page.state, game, page.app.world);
  };

  test('counts an English word among all English words, so that two guesses do not make it sure', async () => {
    const { list, guesses } = await after(undefined, { category: 'nature' }, 'daffodil');
    expect([list, guesses[1].wordsLeft > 50]).toEqual(['English words', true]);
  });

  test('counts a country among the countries, in any language', async () => {
    expect(await after(undefined, { language: 'es', category: 'countries' })).toMatchObject({ size: 193 });
  });

  test('says nothing where it would have only our own pack to count in', async () => {
    expect(await after(undefined, { language: 'es', category: 'food' })).toBeUndefined();
    expect(await after(undefined, { category: 'food' }, 'ice cream')).toBeUndefined();
  });

  test('tells what Evil dodged', async () => {
    expect((await after({ mode: 'evil', level: 'hard' })).highlight.kind).toBe('dodged');
  });
});

describe('an error', () => {
  test('names a list that has gone, and goes with the next start that works', async () => {
    const page = await new Device().visit();
    expect((await page.open(PETS)).state.fault.type).toBe('listGone');
    expect((await page.open()).state.fault).toBeUndefined();
  });

  test('blames the connection only for a script that was not fetched', () => {
    vi.spyOn(console, 'warn').mockImplementationOnce(() => {});
    expect(faultOf(new TypeError('Importing a module script failed.'))).toEqual({ type: 'loading' });
    expect(faultOf(new TypeError('x is null'))).toEqual({ type: 'unexpected', detail: 'TypeError: x is null' });
  });
});
