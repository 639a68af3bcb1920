// No tab here is told of another's writes, which is the worst case: a tab that was frozen, or two at the same instant.
import { expect, test } from 'vitest';
import { saveList } from '../../src/app/list-edits';
import { pick, seeded } from '../../src/core/random';
import { deleteList } from '../../src/modes/list/bin';
import { Device, playing } from './page';

const PETS = { mode: 'list', list: 'pets' };
const REFRESH = { type: 'refresh' };

test('muting in one tab changes nothing else that another has set', async () => {
  const device = new Device();
  const [a, b] = [await device.visit(), await device.visit()];
  await a.set({ picture: 'snowman', language: 'fr', rules: { lives: 9 } });
  await (await b.set({ muted: true })).set({ rules: { reveal: 1 } });
  const both = { picture: 'snowman', language: 'fr', muted: true, rules: { lives: 9, reveal: 1 } };
  expect([b.state.settings, (await device.visit()).state.settings]).toMatchObject([both, both]);
});

test('renaming a list keeps the words and the streak that another tab has added', async () => {
  const { device, page: a } = await playing(PETS);
  const b = await device.visit();
  const [base] = await b.lists();
  await saveList(a.app, { ...base, entries: [...base.entries, { word: 'ferret' }] }, base);
  await a.winWords(3);
  await saveList(b.app, { ...base, name: 'Animals' }, base);
  expect(await b.lists()).toMatchObject([{ name: 'Animals', entries: { length: 4 } }]);
  expect((await b.open(PETS)).game.streak.wins).toBe(3);
});

test('two edits of one list’s words are both kept', async () => {
  const { device, page: a } = await playing(PETS);
  const [base] = await a.lists();
  const [rabbit, hamster, goldfish] = base.entries;
  await saveList(a.app, { ...base, entries: [{ ...rabbit, clue: 'hops' }, hamster, { word: 'ferret' }] }, base);
  await saveList((await device.visit()).app, { ...base, entries: [rabbit, goldfish, { word: 'pony' }] }, base);
  expect((await a.lists())[0].entries).toEqual([
    { word: 'rabbit', clue: 'hops' },
    { word: 'pony' },
    { word: 'ferret' },
  ]);
});

test('going forward to Play shows the round that another tab has reached', async () => {
  const { device, page: b } = await playing();
  await b.do({ type: 'menu' });
  const a = await (await device.visit()).open();
  await a.winWords(3);
  await a.next();
  await (await b.do({ type: 'return', slot: 'play' })).miss();
  expect(b.game).toMatchObject({ id: a.game.id, streak: { wins: 3 }, round: { moves: { length: 1 } } });
});

test('a guess at a round that another tab has finished costs nothing in the next', async () => {
  const { device, page: a } = await playing();
  const b = await device.visit();
  await (await a.win()).next();
  await b.type('qzx');
  expect([b.game.id, b.said.length > 0]).toEqual([a.game.id, true]);
  expect(b.game.round.moves.map(({ key }) => key)).not.toContain('q');
});

test('keys that were pressed before the first was found stale all count, in order', async () => {
  const { device, page: a } = await playing({ mode: 'match', entry: { word: 'planets' } });
  const b = await device.visit();
  await a.type('p');
  for (const key of 'lzan') void b.app.dispatch({ type: 'letter', key });
  await b.app.saved();
  expect((await device.visit()).game.round.moves.map(({ key }) => key).join('')).toBe('plzan');
});

test('a reset holds when another tab then mutes', async () => {
  const { device, page: a } = await playing(undefined, { picture: 'snowman' });
  await a.win();
  const b = await device.visit();
  await a.reset();
  await b.set({ muted: true });
  expect(b.state).toMatchObject({ settings: { picture: 'gallows', muted: true }, activeSlot: 'menu' });
  expect([b.state.scores, b.state.games]).toEqual([{}, {}]);
});

test('a letter that was undone and replaced in another tab is shown and said', async () => {
  const { device, page: a } = await playing({ mode: 'class', list: 'pets', teams: 2 });
  await a.type('z');
  const b = await device.visit();
  await (await a.move('undo')).type('q');
  await b.do(REFRESH);
  expect([b.view.verdicts, b.said.length]).toEqual([{ q: 'miss' }, 1]);
});

test('a tab at the menu stays there when another opens the game that it last had', async () => {
  const { device, page: a } = await playing();
  device.storage.records.delete('live/games/play');
  const b = await device.visit();
  await a.open();
  expect((await b.do(REFRESH)).frame.screen).toBe('menu');
});

test('a timed run goes on while another tab mutes, and stops when that tab takes it over', async () => {
  const { device, page: a } = await playing({ mode: 'arcade', relaxed: false });
  const b = await device.visit({ muted: true });
  device.uptime += 1000;
  await a.do({ type: 'clock', command: 'tick' });
  expect(a.frame.round.clock).toMatchObject({ remainingMs: 59_000, running: true });
  await (await b.do({ type: 'clock', command: 'resume' })).type('q');
  expect((await a.do(REFRESH)).frame.round.paused).toBe(true);
});

const STARTS = [{ mode: 'play' }, { mode: 'daily' }, { mode: 'run' }, PETS];
const CHANGES = [
  { muted: true },
  { muted: false },
  { picture: 'snowman' },
  { level: 'hard' },
  { language: 'es' },
  { language: 'en' },
  { rules: { lives: 9 } },
  { rules: { lives: 6 } },
];

/** Each is given the tab that acts, a tab that knows what is stored, and chance. */
const ACTIONS = [
  (tab, _, random) => tab.set(pick(CHANGES, random)),
  async (tab, _, random) => (await tab.open(pick(STARTS, random))).type(pick([...'eaqz'], random)),
  async (tab, _, random) => (await tab.open(pick(STARTS, random))).state.fault ?? tab.win(),
  (tab, _, random) => tab.keepList('pets', ['rabbit', pick(['ferret', 'pony', 'newt'], random)]),
  (tab, _, random) => random() < 0.3 && deleteList(tab.app, 'pets'),
  (tab, _, random) => random() < 0.1 && tab.reset(),
];

async function storedAfter(seed, tabCount) {
  const [device, random] = [new Device(), seeded(seed)];
  const tabs = await Promise.all(Array.from({ length: tabCount }, () => device.visit()));
  for (let step = 0; step < 80; step++) {
    const tab = pick(tabs, random);
    // Letters that are typed after a failed start must not land in whatever game the tab was left in.
    await tab.do({ type: 'menu' });
    await pick(ACTIONS, random)(tab, await device.visit(), random);
    await tab.app.saved();
  }
  return Object.fromEntries([...device.storage.records].filter(([key]) => key !== 'revision' && key !== 'live/slot'));
}

test.each([1, 2, 3, 4, 5])('random actions over four tabs store what they would in one, with seed %i', async (seed) => {
  const inOne = await storedAfter(seed, 1);
  expect(Object.keys(inOne).length).toBeGreaterThan(4);
  expect(await storedAfter(seed, 4)).toEqual(inOne);
});

test('a list is saved though another tab has just begun to play it, in a mode that this one has not loaded', async () => {
  const { device, page } = await playing();
  await (await device.visit()).open(PETS);
  await page.editList('pets', (entries) => [...entries, { word: 'newt' }]);
  expect([page.state.fault, (await page.lists())[0].entries.length]).toEqual([undefined, 4]);
});
