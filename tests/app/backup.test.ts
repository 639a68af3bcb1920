import { describe, expect, test } from 'vitest';
import { makeBackup, parseBackup, reset, restore } from '../../src/app/storage/backup';
import { loadLists } from '../../src/app/storage/lists';
import { MemoryStorage } from './memory';
import { Device, type Page, playing } from './page';

const DAILY = { mode: 'daily' } as const;
const otherDevice = () => new Device(new MemoryStorage(), 'b');

async function restoreInto(page: Page, text: string) {
  const backup = parseBackup(text);
  if (!backup) throw new Error('The back-up was refused');
  await restore(page.saves, backup);
  await page.do({ type: 'reload' });
}

/** A streak of two in Play, and today's Daily won. */
async function keenPlayer() {
  const { device, page } = await playing(undefined, { picture: 'snowman' });
  await page.winWords(2);
  await (await page.open(DAILY)).win();
  return { device, page, backup: await makeBackup(page.saves) };
}

describe('restoring', () => {
  test('merges lists, scores, statistics and days, and twice is the same as once', async () => {
    const { backup } = await keenPlayer();
    const device = otherDevice();
    device.passDays(-1);
    const page = await device.visit();
    await page.keepList('farm', ['goat']);
    await (await page.open()).win();
    await (await page.open(DAILY)).win();
    await restoreInto(page, backup);
    expect(await page.stats()).toMatchObject({ played: 5, streak: 5 });
    expect(page.state).toMatchObject({ days: { en: [44, 45] }, settings: { picture: 'snowman' } });
    expect(Object.keys(page.state.scores)).toHaveLength(2);
    expect((await loadLists(page.saves)).map(({ id }) => id).sort()).toEqual(['farm', 'pets']);
    const once = structuredClone(device.storage.records);
    await restoreInto(page, backup);
    expect(device.storage.records).toEqual(once);
  });

  test('brings a streak to a device where Play was only looked at', async () => {
    const page = await (await otherDevice().visit()).open();
    await restoreInto(page, (await keenPlayer()).backup);
    expect((await page.open()).game).toMatchObject({ streak: { wins: 2 } });
  });

  test('leaves a round that is under way', async () => {
    const page = await (await otherDevice().visit()).open();
    const { game } = await page.miss();
    await restoreInto(page, (await keenPlayer()).backup);
    expect(page.game).toEqual(game);
  });

  test('does not let today’s Daily be played again', async () => {
    const device = otherDevice();
    device.passDays(-1);
    const page = await device.visit();
    await (await page.open(DAILY)).win();
    device.passDays(1);
    await restoreInto(page, (await keenPlayer()).backup);
    expect((await page.open(DAILY)).frame.screen).toBe('over');
  });

  test('does not reopen a round that has been lost since', async () => {
    const { page } = await playing();
    const backup = await makeBackup((await page.miss()).saves);
    await page.lose();
    const { game } = await page.next();
    await restoreInto(page, backup);
    expect(page.game).toEqual(game);
  });

  test('keeps the later of two versions of a list, and a signature', async () => {
    const { page, backup: unsigned } = await keenPlayer();
    await page.keepList('pets', ['ferret'], 2);
    await page.do({ type: 'sign', id: 'a1', initials: 'ADA' });
    const other = await otherDevice().visit();
    for (const backup of [unsigned, await makeBackup(page.saves), unsigned]) await restoreInto(other, backup);
    expect(await loadLists(other.saves)).toMatchObject([{ entries: [{ word: 'ferret' }] }]);
    expect(other.state.scores.a1?.initials).toBe('ADA');
  });

  test.each<[string, (text: string) => string]>([
    ['cut short', (text) => text.slice(0, -9)],
    ['of a later version', (text) => text.replace('"version":1', '"version":2')],
    ['with one bad record', (text) => text.replace('"won":true', '"won":1')],
    ['with an unknown record', (text) => text.replace('"result/', '"aside/')],
    ['with a time that JSON could not write back', (text) => text.replace(/"at":\d+/, '"at":1e999')],
  ])('a file %s is refused whole', async (_, spoil) => {
    expect(parseBackup(spoil((await keenPlayer()).backup))).toBeUndefined();
  });
});

test('a reset erases all but the lists, and the next round is saved as ever', async () => {
  const { device, page } = await keenPlayer();
  await page.open();
  await reset(page.saves);
  await page.do({ type: 'reload' });
  expect([page.frame.screen, page.frame.picture, (await page.stats()).played]).toEqual(['menu', 'gallows', 0]);
  expect([...device.storage.records.keys()].filter((key) => key !== 'live/place')).toEqual(['list/pets']);
  await (await page.open()).miss();
  expect((await device.visit()).view.lives).toBe(5);
});

test.each<[string, string, (text: string) => string]>([
  ['a language that is no tag', 'play', (text) => text.replace('"language":"en"', '"language":"__proto__"')],
  ['a letter that folds to no key', 'play', (text) => text.replace('"folds":{}', '"folds":{"é":""}')],
  ['the place of another mode', 'arcade', (text) => text],
  ['the place of the menu', 'menu', (text) => text],
])('a stored game with %s is set aside', async (_, slot, spoil) => {
  const { records } = (await playing()).device.storage;
  const stored = JSON.parse(spoil(JSON.stringify(records.get('live/games/play'))));
  const { state } = await new Device(new MemoryStorage({ [`live/games/${slot}`]: stored })).visit();
  expect([state.fault, state.games]).toEqual(['damaged', {}]);
});

test('a stored id that names part of every object is an id like any other', async () => {
  const { device, page } = await playing();
  const streak = { id: '__proto__', wins: 0, points: 0 };
  await page.do({ type: 'put', slot: 'play', game: Object.assign({}, page.game, { id: 'constructor', streak }) });
  await (await device.visit()).win();
  const { state } = await device.visit();
  expect([Object.keys(state.scores), state.fault]).toEqual([['__proto__'], undefined]);
});
