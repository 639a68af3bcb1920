import { describe, expect, test } from 'vitest';
import { defaults } from '../../src/app/settings';
import { migrate, versionOf } from '../../src/app/storage/migrations';
import { RULE_SETS } from '../../src/core/rules';
import { chosenWords } from '../../src/modes/shared/words';
import { MemoryStorage } from './memory';
import { Device } from './page';

const adding = (letter, keys) => ({ applies: (key) => keys.includes(key), up: (data) => data + letter });
const STEPS = [adding('a', 'xy'), adding('b', 'y'), adding('c', 'x')];

test('a record goes through each migration after its version that applies to it, in order', () => {
  expect([1, 2, 3, 4].map((from) => migrate('x', '', from, STEPS))).toEqual(['ac', 'c', 'c', '']);
  expect([...'yz'].map((key) => migrate(key, '', 1, STEPS))).toEqual(['ab', '']);
});

test('a record is written with the last version that changed its kind', () => {
  expect([...'xyz'].map((key) => versionOf(key, STEPS))).toEqual([4, 3, 1]);
});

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
