import { expect, test } from 'vitest';
import { saveList } from '../../src/app/list-edits';
import { backedUp, lacksBackup, noteBackup } from '../../src/app/storage/backup';
import { receiveResults } from '../../src/homework/hand-ins';
import { makeResult } from '../../src/homework/result-link';
import { playing } from './page';

const RESULT = `#${makeResult({ pupil: 'Ada', list: 'pets', count: 3, edition: '0123abcd', tryId: '0000abcd', attempt: 1, spell: false, marks: 'wl' })}`;
const broken = (storage, fails) => Object.assign(storage, { failReads: fails, failWrites: fails });

test('a back-up is refused while the storage fails, and is whole once it works', async () => {
  const { device, page } = await playing();
  broken(device.storage, true);
  await expect(page.backUp()).rejects.toMatchObject({ type: 'noAnswer' });
  broken(device.storage, false);
  expect(await page.backUp()).toContain('hamster');
});

test.each([
  ['a list', (page) => page.keepList('farm', ['goat']), 'list/farm'],
  ['a result', (page) => receiveResults(page.app, RESULT), 'hand-in/'],
  ['a back-up', (page, backup) => page.restore(backup.replaceAll('pets', 'farm')), 'list/farm'],
])('%s is refused while the storage fails, and stored at the next try', async (_, store, key) => {
  const { device, page } = await playing();
  const backup = await page.backUp();
  broken(device.storage, true);
  await page.do({ type: 'refresh' }, { type: 'fault', fault: undefined });
  expect([Boolean(await store(page, backup)), page.state.fault?.type]).toEqual([false, 'noAnswer']);
  broken(device.storage, false);
  expect([Boolean(await store(page, backup)), page.state.fault]).toEqual([true, undefined]);
  expect(await device.storage.read(key)).toHaveLength(1);
});

test('what is played before the storage first answers joins what it holds', async () => {
  const { device, page: before } = await playing(undefined, { picture: 'snowman' });
  await before.winWords(3);
  broken(device.storage, true);
  const page = await device.visit({ volume: 0.2 });
  await (await page.open()).win();
  const found = [...new Set([...before.state.found.en, page.word])];
  broken(device.storage, false);
  await page.do({ type: 'refresh' });
  expect(page.state.fault).toBeUndefined();
  const after = await device.visit();
  expect([after.state.found.en, after.state.settings.picture, (await after.stats()).played]).toEqual([
    found,
    'snowman',
    4,
  ]);
  expect((await after.open()).game.streak.wins).toBe(3);
});

test('data that is cleared in mid-round is told of, and the round and its list are saved again', async () => {
  const { device, page } = await playing({ mode: 'list', list: 'pets' });
  await page.miss();
  device.storage.records.clear();
  await page.miss();
  expect([page.state.fault?.type, page.view.lives]).toEqual(['cleared', 4]);
  const after = await device.visit();
  expect([after.view.lives, (await after.lists()).length]).toEqual([4, 1]);
});

test('a list or a result lacks a back-up from each change of it until the next back-up', async () => {
  const { page } = await playing();
  const { app } = page;
  await app.loadModes();
  for (const change of [
    () => {},
    () => page.editList('pets', () => [{ word: 'ferret' }]),
    () => receiveResults(app, RESULT),
  ]) {
    await change();
    expect(await lacksBackup(app.world)).toBe(true);
    await noteBackup(app.world, await backedUp(app.world));
    expect(await lacksBackup(app.world)).toBe(false);
  }
  await saveList(app, { ...(await page.lists())[0], id: 'link-1', visiting: true });
  expect(await lacksBackup(app.world)).toBe(false);
});
