// Nothing is thrown away unasked, and what the page says is so.
import { STARTS, saveList } from '../../scripts/driver/modes';
import { CLASSIC } from '../../src/core/rules';
import { expect, test } from './fixtures';

const choose = (page, name) => page.getByRole('radio', { name }).click();

test('a rule set lies over the chosen words and says so, and the menu tells what will be dealt', async ({
  player,
  page,
}) => {
  await player.open();
  await player.press(/^Words/);
  await page.getByLabel('Language of the words').selectOption('es');
  await choose(page, 'Food');
  await player.press('Close', 'Rules');
  await choose(page, /^Coder/);
  await expect(page.getByRole('dialog')).toContainText('Classic brings back yours: Español · Food.');
  await expect(page.locator('.options button')).toHaveText(['Words: Coder words · Easy', 'Rules: Coder']);
  await choose(page, /^Classic/);
  await expect(page.locator('.options button')).toHaveText(['Words: ES · Food · Easy', 'Rules']);
  await page.getByLabel('Lives', { exact: true }).selectOption('3');
  await expect(page.locator('.options button').last()).toHaveText('House rules');
  await choose(page, /^Classic/);
  await expect(page.getByLabel('Lives', { exact: true })).toHaveValue('6');
  await choose(page, /^Animals/);
  await player.press('Close', /^Words/);
  await choose(page, 'Music');
  await expect(page.locator('.options button')).toHaveText(['Words: ES · Music · Easy', 'Rules']);
  await player.start('Close', 'Play');
  expect(await player.game()).toMatchObject({
    category: 'music',
    round: { rules: CLASSIC, alphabet: { language: 'es' } },
  });
});

test('a category that the language lacks is said to be stood in for, and comes back with its language', async ({
  player,
  page,
}) => {
  await player.open();
  await player.press(/^Words/);
  await choose(page, 'Movies');
  await page.getByLabel('Language of the words').selectOption('ru');
  await expect(page.getByText('“Movies” has no words in this language')).toBeVisible();
  await page.getByLabel('Language of the words').selectOption('en');
  await expect(page.getByRole('radio', { name: 'Movies' })).toBeChecked();
});

test('a difficulty that would end the streak says so in its dialog and on the menu', async ({ player, page }) => {
  await player.open();
  await player.start('Play');
  await player.win();
  await player.press('Menu', /^Words/);
  await choose(page, 'Hard');
  await expect(page.getByText('the next word ends your streak of 1')).toBeInViewport();
  await player.press('Close');
  await expect(player.button('Play')).toHaveAccessibleDescription('Ends your streak');
});

for (const [mode, reopen] of [
  ['Classroom', (player) => player.press('Classroom')],
  ['Two players', (player) => player.press('Two players').then(() => player.fill('Secret word', 'lynx'))],
]) {
  test(`while ${mode} waits, Continue is the main button and starting anew asks`, async ({ player, page }) => {
    await player.open();
    await STARTS[mode](player);
    await player.type((await player.keys()).hits[0]);
    const game = await player.game();
    await player.press('Menu');
    await reopen(player);
    await expect(player.button('Continue')).toHaveClass(/main/);
    await player.press('Start');
    await player.start('Cancel', 'Continue');
    expect(await player.game()).toEqual(game);
    await player.press('Menu');
    await reopen(player);
    await player.press('Start');
    await page.locator('.danger').click();
    await player.sees('play');
    expect((await player.game()).round.moves).toEqual([]);
  });
}

test('in Arcade, Give up says that it ends the run, and stops the clock while it asks', async ({ player, page }) => {
  await page.clock.install();
  await player.open();
  await STARTS.Arcade(player);
  await player.press('Give up');
  await expect(page.getByRole('dialog')).toContainText('It ends your run.');
  await expect(page.locator('.key')).toHaveCount(0);
  await page.clock.fastForward('05:00');
  await player.press('Keep playing');
  await expect(page.locator('.key')).toHaveCount(26);
  await player.press('Give up', 'Give up');
  await expect(page.getByRole('heading', { name: 'The crow wins!' })).toBeVisible();
});

test('Arcade’s next word comes after Mute, and its dialog shows a run that waits between words', async ({ player }) => {
  await player.open();
  await STARTS.Arcade(player);
  await player.win();
  await player.press('Mute');
  await player.sees('play');
  await player.press('Pause', 'Menu', 'Arcade');
  await expect(player.button(/^Against the clock/)).toContainText('Continue');
});

test('a space between initials does not save them', async ({ player, page }) => {
  await player.open();
  await STARTS.Relaxed(player);
  await player.win();
  await player.start('Next word');
  await player.press('Give up', 'Give up', /^Top ten/);
  await page.locator('.initials').waitFor();
  await player.type('a');
  await expect(player.button('Save')).toBeFocused();
  await page.keyboard.type(' b c\n');
  await expect(page.getByRole('row').nth(1)).toContainText('ABC');
});

test('Daily, reopened after a missed day, gives today’s word and today’s streak', async ({ player, page }) => {
  await page.clock.setFixedTime('2026-12-25T12:00:00');
  await player.open();
  await player.start('Daily');
  await player.win();
  await page.clock.setFixedTime('2026-12-27T12:00:00');
  await player.reload();
  await expect(page.locator('.told')).toContainText('Daily #27 · December 27');
  await player.win();
  await expect(page.locator('.result')).toContainText('December 27 · Streak: 1 day');
});

test('letters typed in Solve outlive a reload', async ({ player, page }) => {
  await player.playWord('otter');
  await player.press('Solve');
  await player.type('ott');
  await expect(page.locator('.letters .draft')).toHaveCount(3);
  await player.reload();
  await player.type('er');
  await player.press('Check');
  await player.shows('otter', 6);
});

test('Mute shows no sound at volume 0, and pressing it brings the sound back', async ({ player, page }) => {
  await player.open();
  await player.press('Settings');
  await page.getByLabel('Volume').fill('0');
  await player.press('Close');
  await expect(player.button('Mute')).toHaveAttribute('aria-pressed', 'true');
  await player.press('Mute', 'Settings');
  await expect(page.getByLabel('Volume')).toHaveValue('80');
});

test('keys of letters that the rules show are marked as such, and a one-word link offers no replay', async ({
  player,
  page,
}) => {
  await player.playWord('otter', { rules: { ...CLASSIC, reveal: 2 } });
  await expect(page.locator('[data-shown]')).toHaveText(['T', 'O']);
  await expect(player.key('o')).toHaveAccessibleName('O, shown from the start');
  await player.win();
  await expect(page.locator('.result .actions button')).toHaveText(['Keep this list', 'Menu']);
});

test('Share warns that an address on this computer opens nowhere else', async ({ player, page }) => {
  await player.open();
  await saveList(player, 'comet');
  await player.press('Share');
  await expect(page.getByText('only on this computer')).toBeVisible();
});

test('a failed download is told, and the message goes when a retry works', async ({ player, page }) => {
  await player.open();
  await page.route(/RulesDialog/, (route) => route.abort(), { times: 1 });
  await player.press('Rules');
  await expect(page.getByRole('alert')).toContainText('Check the connection');
  await page.getByRole('button', { name: 'Rules' }).press('Enter');
  await expect(page.getByRole('dialog', { name: 'Rules' })).toBeVisible();
  await expect(page.getByRole('alert')).toBeHidden();
});
