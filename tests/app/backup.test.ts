import { describe, expect, test } from 'vitest';
import { parseBackup } from '../../src/app/storage/backup';
import { loadLists } from '../../src/app/storage/lists';
import { MemoryStorage } from './memory';
import { Device, playing } from './page';

const DAILY = { mode: 'daily' } as const;
const otherDevice = () => new Device(new MemoryStorage(), 'b');

/** A streak of two in Play, and today's Daily won. */
async function keenPlayer() {
  const { device, page } = await playing(undefined, { picture: 'snowman' });
  await page.winWords(2);
  await (await page.open(DAILY)).win();
  return { device, page, backup: await page.backUp() };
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
    await page.restore(backup);
    expect(await page.stats()).toMatchObject({ played: 5, streak: 5 });
    expect(page.state).toMatchObject({ progress: { 'days/en': [44, 45] }, settings: { picture: 'snowman' } });
    expect(Object.keys(page.state.scores)).toHaveLength(2);
    expect((await loadLists(page.saves)).map(({ id }) => id).sort()).toEqual(['farm', 'pets']);
    const once = new Map(device.storage.records)
      .set('revision', expect.any(String))
      .set('device/epoch', expect.anything());
    await page.restore(backup);
    expect(device.storage.records).toEqual(once);
  });

  test('brings a streak to a device where Play was only looked at', async () => {
    const page = await (await otherDevice().visit()).open();
    await page.restore((await keenPlayer()).backup);
    expect((await page.open()).game).toMatchObject({ streak: { wins: 2 } });
  });

  test('brings a streak to a device where one guess was made, since the greater progress stays', async () => {
    const page = await (await (await otherDevice().visit()).open()).miss();
    await page.restore((await keenPlayer()).backup);
    expect((await page.open()).game).toMatchObject({ streak: { wins: 2 } });
  });

  test('leaves a round whose streak is the longer one', async () => {
    const page = await (await otherDevice().visit()).open();
    await page.winWords(5);
    const { game } = await (await page.next()).miss();
    await page.restore((await keenPlayer()).backup);
    expect(page.game).toEqual(game);
  });

  test('carries the settings in force, though none was ever changed, to a browser of another language', async () => {
    const { page } = await playing(DAILY);
    await page.win();
    const german = await Object.assign(otherDevice(), { languages: ['de'] }).visit();
    await german.restore(await page.backUp());
    expect((await german.open(DAILY)).frame.screen).toBe('over');
    expect(german.state.settings).toMatchObject({ language: 'en', locale: 'en' });
  });

  test('into a full storage says that it failed, and changes nothing', async () => {
    const device = otherDevice();
    const page = await device.visit();
    device.storage.quota = 500;
    expect(await page.restore((await keenPlayer()).backup)).toBe(false);
    expect([page.state.fault?.type, page.state.games, await page.lists()]).toEqual(['notSaved', {}, []]);
  });

  test('does not let today’s Daily be played again', async () => {
    const device = otherDevice();
    device.passDays(-1);
    const page = await device.visit();
    await (await page.open(DAILY)).win();
    device.passDays(1);
    await page.restore((await keenPlayer()).backup);
    expect((await page.open(DAILY)).frame.screen).toBe('over');
  });

  test('does not reopen a round that has been lost since', async () => {
    const { page } = await playing();
    const backup = await (await page.miss()).backUp();
    await page.lose();
    const { game } = await page.next();
    await page.restore(backup);
    expect(page.game).toEqual(game);
  });

  test('keeps an edit of a list, and a signature', async () => {
    const { device, page, backup: unsigned } = await keenPlayer();
    await page.editList('pets', () => [{ word: 'ferret' }]);
    device.rewrite(`live/scores/${Object.keys(page.state.scores)[0]}`, { initials: 'ADA' });
    const other = await otherDevice().visit();
    for (const backup of [unsigned, await page.backUp(), unsigned]) await other.restore(backup);
    expect(await loadLists(other.saves)).toMatchObject([{ entries: [{ word: 'ferret' }] }]);
    expect(Object.values(other.state.scores)[0].initials).toBe('ADA');
  });

  test.each<[string, (text: string) => string]>([
    ['cut short', (text) => text.slice(0, -9)],
    ['of a later version', (text) => text.replace(/"version":\d+/, '"version":99')],
    ['with one bad record', (text) => text.replace('"won":true', '"won":1')],
    ['with an unknown record', (text) => text.replace('"result/', '"aside/')],
    ['with a time that JSON could not write back', (text) => text.replace(/"at":\d+/, '"at":1e999')],
    [
      'with a player whose id has a slash',
      (text) => text.replace('"records":[', '"records":[["device/players/a/b",{}],'),
    ],
  ])('a file %s is refused whole', async (_, spoil) => {
    const { page, backup } = await keenPlayer();
    expect(parseBackup(backup, page.state)).toBeInstanceOf(Map);
    expect(parseBackup(spoil(backup), page.state)).toBeUndefined();
  });
});

test('a reset erases all but the lists, and the next round is saved as ever', async () => {
  const { device, page } = await keenPlayer();
  await page.open();
  await page.reset();
  expect([page.frame.screen, page.frame.picture, (await page.stats()).played]).toEqual(['menu', 'gallows', 0]);
  expect([...device.storage.records.keys()].filter((key) => key !== 'revision')).toEqual(['list/pets', 'device/epoch']);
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
  expect([state.fault?.type, state.games]).toEqual(['damaged', {}]);
});

test('a stored id that names part of every object is an id like any other', async () => {
  const { device } = await playing();
  const streak = { id: '__proto__', wins: 0, points: 0 };
  device.rewrite('live/games/play', { id: 'constructor', streak });
  await (await device.visit()).win();
  const { state } = await device.visit();
  expect([Object.keys(state.scores), state.fault]).toEqual([['__proto__'], undefined]);
});
