import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { SAVE_VERSION, Saves } from '../../src/app/storage/saves';
import { MemoryStorage } from './memory';

const saved = (data: unknown, version = SAVE_VERSION) => ({ version, data });
const contents = (storage: MemoryStorage) => Object.fromEntries(storage.records);

/** One visit to the page, which keeps numbers under `n/`. */
function visit(storage: MemoryStorage) {
  const saves = new Saves(storage);
  const faults: string[] = [];
  saves.onFault = (fault) => faults.push(fault);
  return {
    faults,
    read: async () => Object.fromEntries(await saves.read('n/', (name) => (name === 'odd' ? undefined : v.number()))),
    write: (records: Record<string, unknown>) => saves.write(new Map(Object.entries(records))),
    aside: async () => (await saves.aside()).map(([, value]) => value),
  };
}

describe('a storage that works', () => {
  test('keeps versioned records for the next visit, which reads only its prefix and writes nothing', async () => {
    const storage = new MemoryStorage();
    expect(await visit(storage).write({ 'n/a': 0, other: 'text' })).toBe(true);
    expect(contents(storage)).toEqual({ 'n/a': saved(0), other: saved('text') });
    const next = visit(storage);
    expect(await next.read()).toEqual({ a: 0 });
    expect(next.faults).toEqual([]);
    expect(storage.writes).toBe(1);
  });

  test('deletes a record written as undefined', async () => {
    const storage = new MemoryStorage({ 'n/a': saved(1), 'n/b': saved(2) });
    await visit(storage).write({ 'n/a': undefined });
    expect(contents(storage)).toEqual({ 'n/b': saved(2) });
  });

  test('is not sent a record twice, which would undo the work of another tab', async () => {
    const storage = new MemoryStorage();
    const tab = visit(storage);
    await tab.write({ 'n/a': 1 });
    await visit(storage).write({ 'n/a': 2 });
    await tab.write({ 'n/b': 3 });
    expect(await tab.read()).toEqual({ a: 2, b: 3 });
  });
});

describe('a blocked storage', () => {
  test('is reported, and play goes on from memory', async () => {
    const page = visit(Object.assign(new MemoryStorage(), { failReads: true, failWrites: true }));
    expect(await page.read()).toEqual({});
    expect(page.faults).toEqual(['storage']);
    expect(await page.write({ 'n/a': 1, other: 2 })).toBe(false);
    expect(await page.read()).toEqual({ a: 1 });
  });

  test('is never written after a failed read, even once it answers again', async () => {
    const records = { 'n/a': saved(500), 'n/b': 'damaged' };
    const storage = Object.assign(new MemoryStorage(records), { failReads: true });
    const page = visit(storage);
    await page.read();
    storage.failReads = false;
    expect(await page.write({ 'n/a': 0 })).toBe(false);
    await page.read();
    expect(await page.write({ 'n/a': undefined })).toBe(false);
    expect(storage.writes).toBe(0);
    expect(contents(storage)).toEqual(records);
  });
});

describe('a full storage', () => {
  test('is reported, and is given all that it missed once there is room', async () => {
    const storage = Object.assign(new MemoryStorage({ 'n/old': saved(9) }), { failWrites: true });
    const page = visit(storage);
    expect(await page.write({ 'n/a': 1, 'n/old': undefined })).toBe(false);
    expect(page.faults).toEqual(['storage']);
    await page.write({ 'n/a': 2 });
    expect(await page.read()).toEqual({ a: 2 });
    storage.failWrites = false;
    expect(await page.write({ 'n/b': 3 })).toBe(true);
    expect(contents(storage)).toEqual({ 'n/a': saved(2), 'n/b': saved(3) });
  });

  test('does not lose a write that fails while an earlier one is finishing', async () => {
    const storage = new MemoryStorage();
    const page = visit(storage);
    const earlier = page.write({ 'n/a': 1 });
    storage.failWrites = true;
    expect(await Promise.all([earlier, page.write({ 'n/a': 2 })])).toEqual([true, false]);
    expect(await page.read()).toEqual({ a: 2 });
  });

  test('keeps a damaged record where it is until it can be set aside', async () => {
    const storage = Object.assign(new MemoryStorage({ 'n/a': 'damaged' }), { failWrites: true });
    const page = visit(storage);
    await page.read();
    expect(contents(storage)).toEqual({ 'n/a': 'damaged' });
    storage.failWrites = false;
    await page.write({ 'n/a': 1 });
    expect(await visit(storage).aside()).toEqual(['damaged']);
    expect(await visit(storage).read()).toEqual({ a: 1 });
  });
});

describe('a record that cannot be read', () => {
  test.each([
    ['stray text', 'n/a', '{"version":', 'damaged'],
    ['null', 'n/a', null, 'damaged'],
    ['data of the wrong shape', 'n/a', saved({ deep: ['x'] }), 'damaged'],
    ['an unknown name', 'n/odd', saved(1), 'damaged'],
    ['a newer version', 'n/a', saved(1, SAVE_VERSION + 1), 'newer'],
  ])('with %s is kept aside untouched, reported once, and the rest loads', async (_, key, record, fault) => {
    const storage = new MemoryStorage({ [key]: record, 'n/good': saved(7) });
    const page = visit(storage);
    expect(await page.read()).toEqual({ good: 7 });
    expect(page.faults).toEqual([fault]);
    const next = visit(storage);
    expect(await next.read()).toEqual({ good: 7 });
    expect(next.faults).toEqual([]);
    await next.write({ [key]: 1 });
    expect(await next.aside()).toEqual([record]);
  });

  test('does not replace one set aside earlier under the same key', async () => {
    const storage = new MemoryStorage();
    for (const record of ['first', 'second']) {
      storage.records.set('n/a', record);
      await visit(storage).read();
    }
    expect(await visit(storage).aside()).toEqual(['first', 'second']);
  });
});
