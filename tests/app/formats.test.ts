// The samples may never be regenerated: see tests/fixtures/formats/README.md.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadLists } from '../../src/app/storage/lists';
import { viewOf } from '../../src/core/view';
import { MemoryStorage } from './memory';
import { Device, type Page } from './page';

const sample = (name: string) => readFileSync(new URL(`../fixtures/formats/${name}`, import.meta.url), 'utf8');

const ROUNDS = {
  arcade: 'p_____ ____ 8 playing',
  class: 'h______ 6 playing',
  'daily-el': 'γ___ 6 playing',
  'daily-en': 'lemon 5 won',
  'evil-hard': '_o___i__ 8 playing',
  'list-link-787ebed4': 'n___ 10 playing',
  'list-pets': 'r_____ 6 playing',
  match: 'ש___ 6 playing',
  play: 'g_____ 4 playing',
  relaxed: 'triangle 8 lost',
};

async function expectWhole(page: Page) {
  const rounds = Object.entries(page.state.games).map(([slot, { round }]) => {
    const { pattern, lives, outcome } = viewOf(round);
    return [slot, `${pattern} ${lives} ${outcome}`];
  });
  expect(Object.fromEntries(rounds)).toEqual(ROUNDS);
  expect(page.state).toMatchObject({
    settings: { level: 'medium', picture: 'balloons', keyboard: 'alphabetical', volume: 0.5 },
    games: { play: { streak: { wins: 1, points: 280 } }, arcade: { run: { words: 2 } }, match: { scores: [0, 1] } },
    seen: { 'list-pets': ['hamster'] },
    missed: { en: ['sharpener', 'triangle'] },
    progress: { 'days/en': [45, 46] },
    scores: { a1: { points: 450, initials: 'ADA' }, a4: { points: 280 }, a6: { points: 1190 }, a10: { points: 360 } },
  });
  expect(await page.stats()).toEqual({ played: 11, won: 9, streak: 3, best: 4, misses: [8, 1, 0, 0, 0, 0, 0] });
  expect(await loadLists(page.saves)).toMatchObject([
    { name: 'Semana 3', entries: [{ word: 'canción', clue: 'song' }, { word: 'niño' }], rules: { turns: 12 } },
    { name: 'pets', entries: { length: 3 } },
  ]);
  for (const slot of Object.keys(ROUNDS)) {
    await page.do({ type: 'return', slot }, { type: 'clock', command: 'resume' });
    expect((await page.type(page.game.round.alphabet.keys)).frame.screen).toBe('over');
  }
  expect([page.state.fault, await page.saves.aside()]).toEqual([undefined, []]);
}

describe.each([
  [1, { ruleSet: 'classic', category: 'all' }],
  [2, { ruleSet: 'animals', category: 'food' }],
])('version %i', (version, settings) => {
  test('a save opens whole, where it was left, and every game plays on', async () => {
    const page = await new Device(new MemoryStorage(JSON.parse(sample(`save-${version}.json`))), 'b').visit();
    expect([page.word, page.state.settings]).toMatchObject(['gloves', settings]);
    await expectWhole(page);
  });

  test('a back-up restores whole, and every game plays on', async () => {
    const page = await new Device(new MemoryStorage(), 'b').visit();
    await page.restore(sample(`backup-${version}.json`));
    expect(page.state.settings).toMatchObject(settings);
    await expectWhole(page);
  });
});
