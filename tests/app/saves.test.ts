import { describe, expect, test } from 'vitest';
import { ModeLoader } from '../../src/app/loader';
import { VERSION } from '../../src/app/storage/envelope';
import { Saves } from '../../src/app/storage/saves';
import { MemoryStorage } from './memory';

const [A, B] = ['live/seen/a', 'live/seen/b'];
const saved = (data: unknown, version = VERSION) => ({ version, data });
const contents = ({ records }: MemoryStorage) => Object.fromEntries([...records].filter(([key]) => key !== 'revision'));

/** One visit to the page. */
async function visit(storage: MemoryStorage) {
  const saves = new Saves(storage, new ModeLoader([]));
  const faults: string[] = [];
  saves.onFault = (fault) => faults.push(fault);
  const load = async () => Object.fromEntries(await saves.load());
  return {
    faults,
    first: await load(),
    load,
    write: (records, optional?) => saves.write(new Map(Object.entries(records)), optional),
    aside: async () => (await saves.aside()).map(([, value]) => value),
  };
}

describe('a storage that works', () => {
  test('keeps versioned records for the next visit, which loads only the live ones and writes nothing', async () => {
    const storage = new MemoryStorage();
    expect(await (await visit(storage)).write({ [A]: ['cat'], other: 'text' })).toBe('saved');
    expect(contents(storage)).toEqual({ [A]: saved(['cat']), other: saved('text') });
    expect(await visit(storage)).toMatchObject({ first: { [A]: ['cat'] }, faults: [] });
    expect(storage.writes).toBe(1);
  });

  test('deletes a record written as undefined', async () => {
    const storage = new MemoryStorage({ [A]: saved(['cat']), [B]: saved(['dog']) });
    await (await visit(storage)).write({ [A]: undefined });
    expect(contents(storage)).toEqual({ [B]: saved(['dog']) });
  });

  test('takes one write after another without their waiting', async () => {
    const tab = await visit(new MemoryStorage());
    expect(await Promise.all([tab.write({ [A]: ['cat'] }), tab.write({ [A]: ['dog'] })])).toEqual(['saved', 'saved']);
  });

  test('refuses every write of a tab that has missed another’s, until it has loaded again', async () => {
    const storage = new MemoryStorage();
    const tab = await visit(storage);
    await (await visit(storage)).write({ [A]: ['cat'] });
    expect(await Promise.all([tab.write({ [B]: ['dog'] }), tab.write({ [B]: ['owl'] })])).toEqual(['stale', 'stale']);
    expect(await tab.load()).toEqual({ [A]: ['cat'] });
    expect(await tab.write({ [B]: ['dog'] })).toBe('saved');
  });
});

describe('a blocked storage', () => {
  test('is reported, and play goes on from memory', async () => {
    const page = await visit(Object.assign(new MemoryStorage(), { failReads: true, failWrites: true }));
    expect(page).toMatchObject({ first: {}, faults: ['storage'] });
    expect(await page.write({ [A]: ['cat'], other: 2 })).toBe('failed');
    expect(await page.load()).toEqual({ [A]: ['cat'] });
  });

  test('leaves a tab what it had read, if it is blocked later', async () => {
    const storage = new MemoryStorage({ [A]: saved(['cat']) });
    const page = await visit(storage);
    storage.failReads = true;
    expect(await page.load()).toEqual({ [A]: ['cat'] });
  });

  test('is not written after a failed read until it has been read again, and then loses nothing of either', async () => {
    const records = { [A]: saved(['cat']) };
    const storage = Object.assign(new MemoryStorage(records), { failReads: true });
    const page = await visit(storage);
    storage.failReads = false;
    expect(await page.write({ [A]: ['dog'] })).toBe('failed');
    expect([storage.writes, contents(storage)]).toEqual([0, records]);
    expect(await page.load()).toEqual({ [A]: ['cat', 'dog'] });
    expect(contents(storage)).toEqual({ [A]: saved(['cat', 'dog']) });
  });
});

describe('a full storage', () => {
  test('is reported once, and is given all that it missed once there is room', async () => {
    const storage = Object.assign(new MemoryStorage({ 'live/seen/old': saved([]) }), { failWrites: true });
    const page = await visit(storage);
    for (const word of ['cat', 'owl']) {
      expect(await page.write({ [A]: [word], 'live/seen/old': undefined })).toBe('failed');
      expect(await page.load()).toEqual({ [A]: [word] });
    }
    storage.failWrites = false;
    expect(await page.write({ [B]: ['dog'] })).toBe('saved');
    expect([contents(storage), page.faults]).toEqual([{ [A]: saved(['owl']), [B]: saved(['dog']) }, ['storage']]);
  });

  test('does not lose a write that fails while an earlier one is finishing', async () => {
    const storage = new MemoryStorage();
    const page = await visit(storage);
    const earlier = page.write({ [A]: ['cat'] });
    storage.failWrites = true;
    expect(await Promise.all([earlier, page.write({ [A]: ['dog'] })])).toEqual(['saved', 'failed']);
    expect(await page.load()).toEqual({ [A]: ['dog'] });
  });

  test('forgets an optional write, which then blocks no other', async () => {
    const storage = Object.assign(new MemoryStorage(), { quota: 200 });
    const page = await visit(storage);
    expect(await page.write({ [A]: ['x'.repeat(200)] }, true)).toBe('failed');
    expect(await page.load()).toEqual({});
    expect(await page.write({ [B]: ['dog'] })).toBe('saved');
  });

  test('keeps a damaged record where it is until it can be set aside', async () => {
    const storage = Object.assign(new MemoryStorage({ [A]: 'damaged' }), { failWrites: true });
    const page = await visit(storage);
    expect(contents(storage)).toEqual({ [A]: 'damaged' });
    storage.failWrites = false;
    await page.write({ [A]: ['cat'] });
    const next = await visit(storage);
    expect([await next.aside(), next.first]).toEqual([['damaged'], { [A]: ['cat'] }]);
  });
});

describe('a record that cannot be read', () => {
  test.each([
    ['stray text', '{"version":', 'damaged'],
    ['null', null, 'damaged'],
    ['data of the wrong shape', saved({ deep: ['x'] }), 'damaged'],
    ['a version before the first', saved([], 0), 'damaged'],
    ['a newer version', saved([], VERSION + 1), 'damaged'],
  ])('with %s is kept aside untouched, reported once, and the rest loads', async (_, record, fault) => {
    const storage = new MemoryStorage({ [A]: record, [B]: saved(['dog']) });
    const { first, faults } = await visit(storage);
    expect([first, faults]).toEqual([{ [B]: ['dog'] }, [fault]]);
    const next = await visit(storage);
    expect(next.faults).toEqual([]);
    expect([await next.write({ [A]: [] }), await next.aside()]).toEqual(['saved', [record]]);
  });

  test('does not replace one set aside earlier under the same key', async () => {
    const storage = new MemoryStorage();
    for (const record of ['first', 'second']) {
      storage.records.set(A, record);
      await visit(storage);
    }
    expect(await (await visit(storage)).aside()).toEqual(['first', 'second']);
  });
});

test('a record of a mode or a kind that this edition lacks is kept aside', async () => {
  const strange = { 'live/games/voyage': saved({ mode: 'voyage', stop: 7 }), 'live/stars/en': saved([3, 1]) };
  const page = await visit(new MemoryStorage(strange));
  expect([page.first, await page.aside()]).toEqual([{}, Object.values(strange)]);
});

test.each(['read', 'write'])('a %s that fails because a later version has the storage says so', async (kind) => {
  const storage = new MemoryStorage({ [A]: saved(['cat']) });
  const page = await visit(storage);
  Object.assign(storage, { outdated: true, failReads: true, failWrites: true });
  await (kind === 'read' ? page.load() : page.write({ [B]: ['dog'] }));
  expect([page.faults, await page.load()]).toMatchObject([['outdated'], { [A]: ['cat'] }]);
});
