// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { challengeFragment } from '../../src/modes/run/link';
import { followLink } from '../../src/ui/links';
import { MemoryStorage } from '../app/memory';
import { Device, playing } from '../app/page';
import { OWN, playOn, solve, TODAY } from '../run/player';
import { visit } from './visitor';

async function linkTo(start, toBeat = 50, change = {}) {
  const { plan } = (await playing(start)).page.game.run;
  return `#${challengeFragment({ plan: { ...plan, ...change }, toBeat })}`;
}

async function follow(player, link) {
  history.replaceState(null, '', link);
  await followLink(player.tab.app);
}

const friend = () => visit(new Device(new MemoryStorage(), 'b'));

test('the result names no word and no charm', async () => {
  const player = await visit();
  await player.press('Arcade', 'Today’s run');
  await playOn(player.tab, 4);
  await (await player.tab.move('give-up')).next();
  await player.press('Share');
  expect(await player.text('.shared-result')).toMatch(
    /^Hangman · Run 2027-01-15 \(en\)\n🟨🟨🟨 🟨❌\nScore to beat: [\d,]+$/u,
  );
  await player.press('Close', 'Menu', 'Arcade');
  expect(await player.text('.poster')).toMatch(/Today’s run✓ Score/);
});

test('a challenge shows the score to beat, waits in Arcade, and is not replaced unasked', async () => {
  const player = await friend();
  await follow(player, await linkTo(OWN, 4321));
  expect(await player.text('.to-beat')).toContain('Score to beat: 4,321');
  await player.press('Play');
  const { game } = await (await solve(player.tab)).next();
  await follow(player, await linkTo(OWN, 1, { seed: 5 }));
  await player.press('Play', 'Cancel', 'Close', 'Arcade', 'Challenge');
  expect(player.tab.game).toEqual(game);
});

test('a link to today’s run is the one try, and afterwards only a score to compare', async () => {
  const player = await friend();
  await follow(player, await linkTo(TODAY, 9999));
  await player.press('Play');
  await playOn(player.tab, 1);
  await (await player.tab.move('give-up')).next();
  expect([player.tab.state.activeSlot, await player.text('h2')]).toEqual([
    'run-today-en',
    expect.stringMatching(/Score to beat: 9,999 · [\d,]+ short!/),
  ]);
  await follow(player, await linkTo(TODAY, 5));
  await player.press('Continue');
  expect(await player.text('h2')).toContain('You beat 5!');
});

test('a link that is cut or outgrown says so', async () => {
  const player = await friend();
  await follow(player, (await linkTo(OWN)).slice(0, -9));
  expect(await player.text('[role=alert]')).toContain('The link was cut');
  await follow(player, await linkTo(OWN, 1, { stock: ['teapot'] }));
  expect(await player.text('[role=alert]')).toContain('this version of the game does not have');
  await follow(player, await linkTo(OWN));
  expect(await player.texts('[role=alert]')).toEqual([]);
});

test('the charms page shows what is found and what would unlock the rest, and a win offers a harder run', async () => {
  const player = await visit();
  await player.press('Arcade', 'Charms');
  expect([(await player.texts('.charm')).length, (await player.texts('[data-locked]')).length]).toEqual([31, 15]);
  expect(await player.text('[data-locked]')).toContain('Lands cleared in a run: 0 of 4');
  await player.press('Close', 'Run');
  await playOn(player.tab);
  await player.press(/^New charms/);
  expect(await player.text('.collection')).toContain('★ won with it');
  await player.press('Close', 'A harder run');
  expect(await player.text('.gauge')).toContain('0 / 165');
});

test('the menu marks a run that waits between two words, and Relaxed is not on offer', async () => {
  const player = await visit();
  await (await solve(await player.tab.open(OWN))).next();
  await player.press('Menu');
  expect((await player.find('button', 'Arcade')).getAttribute('aria-description')).toBe('Round under way');
  await player.press('Arcade');
  expect(await player.has('button', 'Relaxed')).toBe(false);
  await player.press('Run');
  expect(player.tab.frame.screen).toBe('stall');
});

test('a run of an earlier day is not called today’s', async () => {
  const device = new Device();
  await (await (await device.visit()).open(TODAY)).type('e');
  device.passDays(1);
  const player = await visit(device);
  await player.press('Menu', 'Arcade');
  expect(await player.has('button', 'Today’s run')).toBe(false);
  await player.press('Run · 2027-01-15', 'Give up', 'Give up', 'Continue', 'Today’s run');
  expect(player.tab.game.id).toBe('run-en-2027-01-16-0');
});

test('the belt dims a charm that is spent, and all of them after the clue, which is priced before it is shown', async () => {
  const device = new Device();
  const { run } = (await (await device.visit()).open(OWN)).game;
  device.rewrite('live/games/run', { run: { ...run, belt: ['egg', 'volcano'].map((name) => ({ name, grown: 0 })) } });
  const player = await visit(device);
  await (await player.tab.miss()).miss();
  const tiles = player.tab.word.length;
  expect(await player.text('.told .link')).toBe('Show the clue −1 ♥');
  await player.press('Show the clue');
  expect(await player.text('dialog .body')).toBe(
    `Costs a life. This word then pays a third. Your charms sleep, and Solve pays ${tiles * 5}.`,
  );
  await player.press('Cancel');
  expect(await player.texts('[data-idle]')).toHaveLength(1);
  await player.press('Show the clue', 'Show the clue');
  expect(await player.texts('[data-idle]')).toHaveLength(2);
});
