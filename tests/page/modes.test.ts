// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { SAMPLES } from '../../scripts/driver/samples';
import { seal } from '../../src/app/storage/envelope';
import { MemoryStorage } from '../app/memory';
import { Device } from '../app/page';
import { visit } from './visitor';

const withStars = (count) => new Device(new MemoryStorage({ 'live/journey/stars': seal(Array(count).fill(2)) }));

test.each(SAMPLES)(
  '$name is played to its end by roles and names alone, with no message missing',
  async ({ start }) => {
    const player = await visit(new Device().prepareFor(start));
    await player.tab.keepList('pets', ['rabbit', 'hamster']);
    await player.tab.open(start);
    expect(await player.texts('button:not([aria-label])')).not.toContain('');
    await player.win();
    expect(await player.texts('button:not([aria-label])')).not.toContain('');
    expect((await player.texts('.upshot > p:not(.points)')).length).toBeLessThanOrEqual(1);
    await expect.poll(() => player.text('#announcer')).toContain(`The word was ${player.tab.word}.`);
    expect(await player.text()).not.toMatch(/undefined|NaN/);
  },
);

test.each([
  ['Classroom', []],
  ['Two players', ['Secret word', 'lynx']],
])('while %s waits, Continue is the main button and starting anew asks', async (mode, typed) => {
  const player = await visit();
  await player.start(mode);
  const { game } = await player.tab.hit();
  const reopen = async () => {
    await player.press('Menu', mode);
    if (typed.length > 0) await player.fill(...typed);
  };
  await reopen();
  expect(await player.texts('dialog footer .main')).toEqual(['Continue']);
  await player.press('Start', 'Cancel', 'Continue');
  expect(player.tab.game).toEqual(game);
  await reopen();
  await player.press('Start', 'Start');
  expect(player.tab.game.round.moves).toEqual([]);
});

test('Evil counts its words down, shows one that fits, and the coach names its dictionary', async () => {
  const player = await visit();
  await player.start('Evil');
  const count = async () => Number((await player.text('.told')).replace(/\D/g, ''));
  const all = await count();
  await player.press('E');
  expect([all > 500, await count()]).toEqual([true, player.tab.game.wordsLeft]);
  expect(await count()).toBeLessThan(all);
  await player.tab.type('aiorntslcudpmhgbfywkvxzjq');
  expect(await player.text('.meaning')).toMatch(/that Evil had/);
  await player.press(/^Evil dodged/);
  expect(await player.text('dialog')).toContain('Evil’s dictionary');
  expect((await player.texts('dialog tbody tr'))[0]).toMatch(/^E .\d+%/);
});

test('Daily, reopened after a missed day, gives today’s word and today’s streak', async () => {
  const device = new Device();
  await (await (await device.visit()).open({ mode: 'daily' })).win();
  device.passDays(2);
  const player = await visit(device);
  expect(await player.text('.told')).toContain('Daily · January\u00a017');
  await player.win();
  expect(await player.text('.result')).toContain('Streak: 1 day');
});

test('Daily shows its tick and streak on the menu, and a missed day is played from the calendar', async () => {
  const device = Object.assign(new Device(new MemoryStorage({ 'live/days/en': seal([0, 2]) })), {
    now: new Date(2026, 11, 4, 12),
  });
  const player = await visit(device);
  const badge = async () => (await player.find('button', 'Daily')).getAttribute('aria-description');
  expect(await badge()).toBe('Streak: 1 day');
  await player.press('Daily');
  await player.win();
  await player.press('Calendar', 'December 2, not played');
  expect((await player.tab.win()).word).toBe('tunnel');
  await player.press('Calendar');
  expect([await player.has('img', 'December 2, won later'), await player.texts('.calendar button')]).toEqual([
    true,
    [],
  ]);
  await player.tab.do({ type: 'menu' });
  expect(await badge()).toBe('Played today. Streak: 2 days');
});

test('the calendar keeps to the month of the day played, and today’s word is offered only while it waits', async () => {
  const player = await visit();
  await player.press('Daily', 'Calendar', 'Previous month', 'December 2, not played');
  await player.win();
  await player.press('Another day');
  expect(await player.text('dialog h3')).toBe('December 2026');
  await player.press('Close', 'Today’s word');
  await player.win();
  await player.press('Calendar', 'Previous month', 'December 3, not played');
  await player.win();
  expect(await player.texts('.result > .actions > button')).toEqual(['Another day']);
});

test('leaving a stop that is under way for another asks first', async () => {
  const player = await visit(withStars(1));
  await player.press('Journey', 'Play stop 2');
  await player.win();
  await player.press('Back', /^Stop 1\./, 'Cancel', 'Continue stop 2');
  expect(player.tab.game).toMatchObject({ stop: 1, wordIndex: 1 });
});

test('the last duel ends the story, and the road can be walked again', async () => {
  const player = await visit(withStars(59));
  await player.press('Journey');
  while (!player.tab.state.progress['journey/stars'][59]) {
    await player.press(/^(Play stop 60|Try again)$/);
    await player.win();
  }
  await player.press('Walk on');
  expect(await player.text()).toContain('The crow needed a nest');
  await player.press('Walk again, harder', 'Play stop 61');
  expect(player.tab.game.stop).toBe(60);
});
