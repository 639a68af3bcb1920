// @vitest-environment happy-dom
// What the menu and its dialogs say is chosen is what is then played.
import { expect, test } from 'vitest';
import { CATEGORY_GROUPS } from '../../src/content/category-groups';
import { loadPack } from '../../src/content/packs';
import { categoriesOf } from '../../src/content/words';
import { CLASSIC } from '../../src/core/rules';
import { Device } from '../app/page';
import { visit } from './visitor';

const LANGUAGE = 'Language of the words';

test('a rule set lies over the chosen words and says so, and the menu tells what will be dealt', async () => {
  const player = await visit();
  const menu = () => player.texts('.chosen-words, .huge small');
  await player.press(/^Words/);
  await player.fill(LANGUAGE, 'es');
  await player.choose('Food');
  await player.press('Close', 'Rules');
  await player.choose(/^Coder/);
  expect(await player.text('dialog')).toContain('Classic brings back yours: Español · Food.');
  expect(await menu()).toEqual(['Rules: Coder', 'Words: Coder words · Medium']);
  await player.choose(/^Classic/);
  expect(await menu()).toEqual(['Words: Food · ES · Medium']);
  await player.fill('Lives', '3');
  expect((await menu())[0]).toBe('House rules');
  await player.choose(/^Classic/);
  expect((await player.field('Lives')).value).toBe('6');
  await player.choose(/^Animals/);
  await player.press('Close', /^Words/);
  await player.choose('Music');
  expect(await menu()).toEqual(['Words: Music · Medium']);
  await player.press('Close', 'Play');
  expect(player.tab.game).toMatchObject({ category: 'music', round: { rules: CLASSIC, alphabet: { language: 'en' } } });
});

test('a category that the language lacks is said to be stood in for, and comes back with its language', async () => {
  const player = await visit();
  await player.press(/^Words/);
  await player.choose('Family films');
  await player.fill(LANGUAGE, 'ru');
  expect(await player.text('dialog')).toContain('“Family films” has no words in this language');
  await player.fill(LANGUAGE, 'en');
  expect((await player.find('radio', 'Family films')).checked).toBe(true);
});

test('a difficulty that would end the streak says so on the menu', async () => {
  const player = await visit();
  await player.press('Play');
  await player.win();
  await player.tab.do({ type: 'menu' });
  await player.press(/^Words/);
  await player.choose('Hard');
  expect(await player.text('dialog footer')).toContain('the next word ends your streak of 1');
  expect(await player.text('.huge small')).toBe('Ends your streak');
});

test('the category and the keyboard are remembered', async () => {
  const device = new Device();
  const player = await visit(device);
  await player.press(/^Words/);
  await player.choose('Food');
  await player.press('Close', 'Settings');
  await player.choose('ABC');
  await player.press('Close');
  const later = await visit(device);
  await later.press('Play');
  expect([await later.text('.told'), (await later.texts('.keys'))[0]]).toEqual(['FoodShow the clue −20', 'ABCDEFGHI']);
});

test('Coder brings its words and lives, and a round keeps the rules that it began with', async () => {
  const player = await visit();
  await player.press('Rules');
  await player.choose(/^Coder/);
  await player.press('Close', 'Play', 'Z', 'Menu', 'Rules');
  await player.fill('Lives', '2');
  await player.press('Close', 'Play');
  expect(player.tab.word).toMatch(/^(python|java|kotlin|javascript)$/i);
  expect(document.body.dataset.lives).toBe('7');
  await player.win();
  await player.press('Next word');
  expect(document.body.dataset.lives).toBe('2');
});

test('fixed turns count every guess, and one shot asks for the whole word', async () => {
  const player = await visit();
  await player.press('Rules');
  await player.fill('Fixed number of turns', '9');
  await player.press('Close', 'Play');
  await player.tab.hit();
  expect(await player.text('.standing')).toContain('8 turns left.');
  await player.tab.do({ type: 'move', move: { type: 'give-up' } }, { type: 'menu' });
  await player.press('Rules');
  await player.fill('First letters shown', '1');
  await player.tick(/^One shot/);
  await player.press('Close', 'Play');
  expect(document.body.dataset.pattern).toMatch(/^[^_]_/);
  await player.tab.type('q'.repeat(25));
  await player.press('Check');
  expect({ ...document.body.dataset }).toMatchObject({ screen: 'over', lives: '0' });
});

test('medium sells the clue and a hint, and hard keeps the clue to the end', async () => {
  const player = await visit(undefined, { level: 'medium' });
  await player.press('Play');
  expect(await player.text()).not.toContain(player.tab.game.clue);
  await player.press('Show the clue −20', 'Hint −30');
  expect(await player.text('.told')).toContain(player.tab.game.clue);
  await player.win();
  const { letters, lives, combo } = player.tab.frame.round.view.score;
  expect(await player.text('.points')).toBe(`+${letters + lives + combo - 50}`);
  await (await player.tab.set({ level: 'hard' })).next();
  expect(await player.text()).not.toContain(player.tab.game.clue);
  expect(await player.has('button', /^Show the clue/)).toBe(false);
  await player.tab.lose();
  expect(await player.text('.meaning')).toContain(player.tab.game.clue);
});

test('French words come with their keyboard and a translation; a lost one comes back in Review', async () => {
  const player = await visit();
  await player.press(/^Words/);
  await player.fill(LANGUAGE, 'fr');
  await player.tick(/^Accented letters/);
  await player.choose('Animals');
  await player.press('Close', 'Play');
  expect([(await player.texts('.keys'))[0], await player.has('button', 'É')]).toEqual(['AZERTYUIOP', true]);
  const { word } = player.tab;
  await player.tab.lose();
  expect(await player.text('.meaning')).toMatch(/^(l[ea] |l’).+ · \p{L}+/u);
  await player.tab.do({ type: 'menu' });
  await player.press('Review');
  expect((await player.tab.win()).word).toContain(word);
  await player.press('Finish', 'Menu');
  expect(await player.has('button', 'Review')).toBe(false);
});

test('Mute shows no sound at volume 0, and pressing it brings the sound back', async () => {
  const player = await visit(undefined, { volume: 0 });
  expect((await player.find('button', 'Mute')).getAttribute('aria-pressed')).toBe('true');
  await player.press('Mute', 'Settings');
  expect((await player.field('Volume')).value).toBe('80');
});

test('five flawless words bring an offer of the next level', async () => {
  const player = await visit(undefined, { level: 'easy' });
  await (await player.tab.open()).winWords(5);
  expect(await player.text()).toContain('New level, new streak.');
  await player.press(/Try Medium/);
  expect(player.tab.game.level).toBe('medium');
  await player.press('Menu', 'Scores');
  expect(await player.texts('.bests summary span')).toEqual(['Play · Easy']);
});

test('every category is in one group, and only the group of the chosen one is open', async () => {
  expect(Object.values(CATEGORY_GROUPS).flat().sort()).toEqual(categoriesOf(await loadPack('en')).sort());
  const player = await visit(undefined, { category: 'cities' });
  await player.press(/^Words/);
  expect(await player.texts('.fold[open] > summary')).toEqual(['The world']);
});

test('rule sets and house rules wait behind one control, which is open once they are changed', async () => {
  const player = await visit();
  await player.press('Rules');
  expect(await player.texts('.fold:not([open]) > summary')).toEqual(['Change the rules']);
  await player.fill('Lives', '3');
  await player.press('Close', 'Rules');
  expect(await player.texts('.fold[open] > summary')).toEqual(['Change the rules']);
});
