import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { chosenWords } from '../../src/app/chosen-words';
import { defaults } from '../../src/app/settings';
import { seal, VERSION } from '../../src/app/storage/envelope';
import { RULE_SETS } from '../../src/core/rules';
import { MemoryStorage } from './memory';
import { Device } from './page';

const withSettings = (change, version) =>
  new Device(new MemoryStorage({ 'live/settings': { version, data: { ...defaults([]), ...change } } }));

describe.each([
  ['Animals', { ruleSet: 'animals', category: 'animals' }, 'en animals', 'animals', 'all'],
  ['Coder', { ruleSet: 'coder', category: 'coder' }, 'en coder', 'coder', 'all'],
  ['Food, chosen under Animals', { ruleSet: 'animals', category: 'food' }, 'en food', 'classic', 'food'],
  [
    'French, chosen under Animals',
    { ruleSet: 'animals', category: 'animals', language: 'fr' },
    'fr animals',
    'classic',
    'animals',
  ],
])('version 1 settings for %s', (_, old, words, ruleSet, category) => {
  const { rules } = RULE_SETS[old.ruleSet];
  const expectSameDeal = ({ state }) => {
    expect(Object.values(chosenWords(state)).join(' ')).toBe(words);
    expect(state.settings).toMatchObject({ ruleSet, category, rules });
  };

  test('deal the same words by the same rules, also once written again', async () => {
    const device = withSettings({ ...old, rules }, 1);
    expectSameDeal(await device.visit({ muted: true }));
    expectSameDeal(await device.visit());
  });

  test('do so from a back-up', async () => {
    const page = await new Device().visit();
    const records = [['live/settings', { ...defaults([]), ...old, rules }]];
    await page.restore(JSON.stringify({ format: 'hangman-backup', version: 1, records }));
    expectSameDeal(page);
  });
});

test('an unknown setting falls back alone, and stays stored when another changes', async () => {
  const unknown = { locale: 'tlh', hat: 'straw', rules: { lives: 99, reveal: 2 } };
  const device = withSettings({ ...unknown, picture: 'snowman', language: 'fr' }, 2);
  const { state } = await device.visit({ muted: true });
  expect(state.settings).toMatchObject({
    locale: 'en',
    picture: 'snowman',
    language: 'fr',
    rules: { lives: 6, reveal: 2 },
  });
  expect([state.fault, device.storage.records.get('live/settings').data]).toMatchObject([
    undefined,
    { ...unknown, muted: true },
  ]);
});

const sample = (name) => JSON.parse(readFileSync(new URL(`../fixtures/formats/${name}.json`, import.meta.url), 'utf8'));
const contents = ({ records }) => Object.fromEntries([...records].filter(([key]) => key !== 'revision'));

describe.each(['save-1', 'save-2-term'])('the upgrade of %s', (name) => {
  const upgraded = async () => {
    const storage = new MemoryStorage(sample(name));
    await new Device(storage).visit();
    return storage;
  };

  test('is one write, which leaves nothing of an older version, and is not made again', async () => {
    const storage = await upgraded();
    const { writes } = storage;
    await new Device(storage).visit();
    // Where there were words to practise, Review takes them in with a write of its own.
    expect(writes).toBe(storage.records.has('live/review/agenda') ? 2 : 1);
    expect([storage.writes, new Set(Object.values(contents(storage)).map(({ version }) => version))]).toEqual([
      writes,
      new Set([VERSION]),
    ]);
  });

  test('changes nothing if it is cut short, plays on from memory, and runs again at the next visit', async () => {
    const storage = Object.assign(new MemoryStorage(sample(name)), { failWrites: true });
    const { state } = await new Device(storage).visit();
    expect([Object.fromEntries(storage.records), state.fault]).toEqual([sample(name), { type: 'storage' }]);
    storage.failWrites = false;
    expect((await new Device(storage).visit()).state.games).toEqual(state.games);
    expect(contents(storage)).toEqual(contents(await upgraded()));
  });

  test('comes to the same in two tabs at once', async () => {
    const storage = new MemoryStorage(sample(name));
    const tabs = await Promise.all([new Device(storage).visit(), new Device(storage).visit()]);
    expect([contents(storage), tabs.map(({ state }) => state.fault)]).toEqual([
      contents(await upgraded()),
      [undefined, undefined],
    ]);
  });
});

test('a device that has only lists is upgraded when they are read, and its round goes on', async () => {
  const device = new Device(new MemoryStorage({ 'list/pets': sample('save-1')['list/pets'] }));
  const page = await (await device.visit()).open();
  expect(await page.lists()).toMatchObject([{ name: 'pets' }]);
  await page.miss();
  expect([page.state.fault, (await device.visit()).view.lives]).toEqual([undefined, 5]);
});

test('an old record that cannot be migrated is set aside with all that it held', async () => {
  const data = { mode: 'arcade', swept: 7, level: 'easy' };
  const page = await new Device(new MemoryStorage({ 'live/games/arcade': { version: 1, data } })).visit();
  expect([page.state.fault, (await page.saves.aside()).map(([, value]) => value)]).toEqual([
    { type: 'damaged' },
    [seal(data)],
  ]);
});

test('the upgrade takes back what is sound in aside/, and merges it with what was written since', async () => {
  const old = (data, version = 1) => ({ version, data });
  const storage = new MemoryStorage({
    'live/settings': old({ ...defaults([]), muted: true }),
    'live/seen/en': old(['hen']),
    'aside/live/settings/1': old({ ...defaults([]), picture: 'snowman' }, 2),
    'aside/live/seen/en/2': old(['cat']),
    'aside/live/seen/en/3': old(['owl']),
    'aside/live/games/journey/4': sample('save-2-term')['live/games/journey'],
    'aside/live/seen/de/5': old('damaged'),
  });
  const { state, saves } = await new Device(storage).visit();
  expect(state).toMatchObject({
    settings: { muted: true, picture: 'snowman' },
    seen: { en: ['hen', 'cat', 'owl'] },
    games: { journey: { stop: 11, wordIndex: 1 } },
  });
  expect([state.fault, await saves.aside()]).toEqual([undefined, [['aside/live/seen/de/5', old('damaged')]]]);
});

describe('a round that version 2 saved in mid-twist', () => {
  const seen = ({ frame, said }) => {
    const { view, barred = [], points } = frame.round;
    const keys = (verdict) =>
      Object.keys(view.verdicts)
        .filter((key) => view.verdicts[key] === verdict)
        .sort()
        .join('');
    return [
      view.pattern,
      view.lives,
      keys('hit'),
      keys('miss'),
      barred.join(''),
      points ?? '',
      said.splice(0).join(' '),
    ].join('|');
  };

  // Which part of the picture a miss draws is no rule of the round.
  const withoutPart = (text) => text.replace(/(No .\. )[\w ]+\. /, '$1');

  test.each(sample('twists-2'))('goes on as it would have: $name', async ({ records, shown, steps, stars }) => {
    const page = await new Device(new MemoryStorage(records), 'b').visit();
    expect(seen(page)).toBe(shown);
    for (const [key, expected] of steps)
      expect([key, withoutPart(seen(await page.type(key)))]).toEqual([key, withoutPart(expected)]);
    expect(page.state.progress['journey/stars']?.at(-1)).toBe(stars);
  });
});
