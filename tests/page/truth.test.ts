// @vitest-environment happy-dom
// Each of these is a sentence, a name or a number on screen that must be true.
import { expect, test, vi } from 'vitest';
import { frameOf } from '../../src/app/present/frame';
import { LANGUAGE_CODES } from '../../src/content/languages';
import { loadPack } from '../../src/content/packs';
import { spells } from '../../src/core/alphabet';
import { Device } from '../app/page';
import { visit } from './visitor';

function withStars(stops) {
  const device = new Device();
  device.storage.records.set('live/journey/stars', { version: 3, data: Array(stops).fill(2) });
  return device;
}

test('no category that is shown spells its word, in any language', async () => {
  const page = await (await new Device().visit()).open();
  const hidden = [];
  for (const language of LANGUAGE_CODES) {
    await page.set({ locale: ['de', 'es', 'ru'].includes(language) ? language : 'en' });
    for (const { word, category } of await loadPack(language)) {
      if (!spells(page.state.messages.categories[category], word)) continue;
      const game = { ...page.game, category, parts: [word] };
      hidden.push([word, frameOf({ ...page.state, games: { play: game } }).round.category]);
    }
  }
  expect(hidden.filter(([, shown]) => shown)).toEqual([]);
  expect(hidden.map(([word]) => word)).toEqual(expect.arrayContaining(['Familie', 'animal', 'number', 'семья']));
});

test('a list’s name is not shown while it spells a word that is still to come', async () => {
  const player = await visit();
  await player.tab.keepList('Otters and seals', ['otter', 'badger']);
  await player.tab.open({ mode: 'list', list: 'Otters and seals' });
  expect(await player.text('.milestone')).toBe('Word 1 of 2');
});

test('a browser whose language has no words gets words with pictures, and the menu names their language', async () => {
  const player = await visit(Object.assign(new Device(), { languages: ['ja', 'en-US'] }));
  expect(await player.text('.chosen-words')).toContain('All words · English');
  await player.press('Play');
  for (let round = 0; round < 20; round++) {
    expect(player.tab.frame.round.sign).toMatchObject({ shown: true });
    await (await player.tab.win()).next();
  }
});

test('house rules are there again after another rule set', async () => {
  const player = await visit();
  await player.press('Rules');
  await player.fill('Lives', '10');
  await player.choose(/^Animals/);
  await player.choose(/^Classic/);
  expect((await player.field('Lives')).value).toBe('10');
});

test('a date has one try, from the calendar or on its day', async () => {
  const device = new Device();
  const page = await device.visit();
  const { day } = (await page.open({ mode: 'daily' })).game;
  await (await page.open({ mode: 'daily', day: day - 3 })).lose();
  device.passDays(-3);
  expect((await page.open({ mode: 'daily' })).view.outcome).toBe('lost');
  device.passDays(4);
  await (await page.open({ mode: 'daily' })).miss();
  expect((await page.open({ mode: 'daily', day: day + 1 })).view.lives).toBe(5);
});

test('Scores shows the stars of one who has played only the Journey', async () => {
  const player = await visit(withStars(20));
  await player.press('Scores');
  await player.find('button', 'Album');
  expect(await player.text('dialog')).toMatch(/^(?!.*Play a round).*Journey: 40 stars/);
});

test('an old stop that was only looked at does not lead the map back to it', async () => {
  const player = await visit(withStars(20));
  await player.tab.open({ mode: 'journey', stop: 6 });
  await player.press('Back', 'Menu', /^Journey/);
  expect(await player.has('button', 'Play stop 21')).toBe(true);
});

test('a duel wins its hat once', async () => {
  const player = await visit(withStars(9));
  for (const wins of [true, false]) {
    await player.tab.open({ mode: 'journey', stop: 9 });
    await player.win();
    expect((await player.text()).includes('A hat for you')).toBe(wins);
  }
});

test('he wears the crown at the ending, whatever hat he chose', async () => {
  const page = await withStars(60).visit({ own: { hat: 'straw' } });
  expect((await page.do({ type: 'return', slot: 'map/journey/6' })).frame.own.hat).toBe('crown');
});

test('the crow bars one row, though the keyboard is changed in mid-word', async () => {
  const player = await visit(withStars(31));
  await (await player.tab.open({ mode: 'journey', stop: 31 })).set({ keyboard: 'alphabetical' });
  expect(await player.texts('.keys:has([data-barred])')).toEqual(['ASDFGHJKL']);
});

test('the vowels are marked on the keys', async () => {
  const player = await visit(withStars(21), { language: 'tr' });
  await player.tab.open({ mode: 'journey', stop: 21 });
  expect((await player.texts('[data-kind="vowel"]')).join('')).toBe('EUIOÜAİÖ');
});

test('a lesson takes a team’s new name, lights the winner at the bell, and is not deleted unsaid', async () => {
  const player = await visit();
  await player.tab.keepList('pets', ['rabbit', 'hamster']);
  await (await player.tab.open({ mode: 'class', teams: 2, list: 'pets' })).hit();
  await player.press('Menu', /^Classroom/);
  await player.fill('Name of team 1', 'Owls');
  await player.press('Continue', 'End lesson');
  expect(await player.text('dialog [aria-current] bdi')).toBe('Owls');
  vi.stubGlobal(
    'Worker',
    class extends EventTarget {
      terminate() {}
    },
  );
  await player.press('Close', 'Menu', 'My lists', 'Delete');
  expect(await player.text('dialog dialog')).toContain('A lesson with “pets” is waiting');
});
