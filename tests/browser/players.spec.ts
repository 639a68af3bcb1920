import { messagesIn } from '../../scripts/driver/messages';
import { STARTS } from '../../scripts/driver/modes';
import { Player } from '../../scripts/driver/player';
import { seal } from '../../src/app/storage/envelope';
import { LOCALES } from '../../src/content/messages';
import { announced, audit, expect, misfits, test } from './fixtures';

const VOICE = `window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  Object.defineProperty(window, 'speechSynthesis', { value: {
    getVoices: () => [{ lang: 'en-GB', name: 'Daniel', localService: true }], cancel() {}, speak: ({ text }) => spoken.push(text) } });`;

const who = ({ page }) => page.locator('.who small');

async function add(player, ...names) {
  await player.press('Players');
  for (const name of names) {
    await player.press('New player');
    await player.fill('Name', name);
    await player.press('Save');
    await player.button(name).waitFor();
  }
}

const profile = (name, kind?) => seal({ name, kind, outfit: 'coral', tokens: [name], changedAt: 0, turn: 0 });
const met = (source, word, grade, days) =>
  seal({ source, words: [{ word }], grade, joins: true, at: Date.now() - days * 86_400_000 });

test('two tabs hold two players through a reload, and the top ten names both', async ({
  player,
  page,
  context,
  site,
}) => {
  const name = '<b>Anna</b>';
  await player.open();
  await add(player, name);
  await audit(page);
  await player.press(name);
  await expect(announced(page)).toHaveText(`${name} is playing.`);
  await expect(player.button('Play')).toBeFocused();
  await player.start('Play');
  await player.win();
  const other = new Player(await context.newPage(), site.url);
  await other.open();
  await other.press('Menu', 'Players', 'Player 1');
  await other.start('Play');
  await other.win();
  await player.reload();
  await player.press('Menu');
  await expect(who(player)).toHaveText(name);
  await player.press('Scores');
  await expect(page.locator('tbody bdi')).toHaveCount(2);
  await expect(page.locator('tbody [aria-current] bdi')).toHaveText(name);
});

test('a player is renamed, refused a name that is taken, removed and brought back', async ({ player, page }) => {
  await player.open();
  await add(player, 'Anna');
  await player.press('Edit Player 1');
  await audit(page);
  await player.fill('Name', 'anna');
  await player.press('Save');
  await expect(page.getByRole('alert').last()).toContainText('There is a player called “anna” already');
  await player.fill('Name', 'Mum');
  await player.press('Save', 'Edit Anna', 'Remove');
  await expect(page.locator('.person')).toHaveText(['Mum']);
  await player.press('Undo');
  await expect(page.locator('.person')).toHaveText(['Anna', 'Mum']);
});

test('an earlier back-up asks whose it is', async ({ player, page }) => {
  await player.open();
  await add(player, 'Anna');
  await player.press('Close', 'Settings');
  await page.getByLabel('Restore a back-up').setInputFiles('tests/fixtures/formats/backup-2-term.json');
  await page.getByLabel('“Player 1” goes to').selectOption('Anna');
  await audit(page);
  await player.press('Continue');
  await expect(page.getByRole('alert')).toContainText('merged');
  await player.press('Close');
  await expect(player.button('Journey').locator('.badge')).toHaveCount(0);
  await player.press('Players', 'Anna');
  await expect(player.button('Journey')).toContainText('★ 33');
});

test('a link asks whose turn it is, and a new name is one step', async ({ player, page }) => {
  await player.open();
  await add(player, 'Anna');
  await page.goto('about:blank');
  await page.goto(player.linkTo('otter'));
  await player.press('New player');
  await player.fill('Name', 'Ben');
  await page.keyboard.press('Enter');
  await player.shows('_____');
  await page.goBack();
  await expect(who(player)).toHaveText('Ben');
});

test('a child hears his word, fills his book, and reaches nothing else without a sum', async ({ player, page }) => {
  await page.addInitScript(VOICE);
  await player.open();
  await STARTS['First words'](player);
  const buttons = page.locator('main button:not(.key, .on-focus)');
  const named = () => buttons.evaluateAll((all) => all.map((one) => one.ariaLabel ?? one.textContent.trim()));
  await expect.poll(named).toEqual(['Menu', 'Mute', 'Hint', 'Hear the word']);
  expect((await player.button('Hear the word').boundingBox()).height).toBeGreaterThanOrEqual(56);
  await player.press('Hear the word');
  const { word } = (await player.game()).round;
  expect(await page.evaluate('spoken')).toEqual([word]);
  await page.keyboard.press('Enter');
  await player.win();
  await expect(page.locator('[data-new] img')).toBeVisible();
  await player.press('Picture book');
  await expect(page.getByRole('dialog')).toHaveAccessibleName(/1 of 2\d\d$/);
  await audit(page);
  await player.press(word, 'Close', 'Menu');
  expect(await page.evaluate('spoken')).toEqual([word, word]);
  await player.reload();
  expect(await named()).toEqual(['Mute', 'Play', 'Picture book', 'PlayersTheo']);
  await player.press('Players', 'Player 1');
  await audit(page);
  await player.fill(/^What is/, '1');
  await player.press('Continue');
  const [a, b] = (await page.locator('.gate').textContent()).match(/\d+/g);
  await expect(who(player)).toHaveText('Theo');
  await player.fill(/^What is/, String(a * b));
  await player.press('Continue');
  await expect(player.button('Settings')).toBeVisible();
});

test('Review shows what is due, asks for a known word with its article, ends, and then shows nothing', async ({
  player,
  page,
}) => {
  await player.open();
  await expect(player.button('Review')).toHaveCount(0);
  await player.store({ 'live/met/a': met('de', 'Hund', 4, 60) });
  await player.reload();
  await expect(player.button('Review')).toHaveAccessibleDescription('1 word is due');
  await player.start('Review');
  await expect(announced(page)).toContainText('Type it with its article.');
  await audit(page);
  await player.type('derhund');
  await player.press('Check', 'Finish');
  await expect(page.locator('.learnt dl')).toHaveText(/Known 1Being learnt 0New 1,\d\d\d/);
  await audit(page);
  await player.press('Menu');
  await player.sees('menu');
  await expect(player.button('Review')).toHaveCount(0);
  await player.press('Scores');
  await expect(page.locator('.learnt')).toContainText('Deutsch');
});

for (const [width, height] of [
  [320, 568],
  [568, 320],
]) {
  test(`at ${width}x${height} the menu, Review and a child’s screens fit in every language`, async ({
    player,
    page,
  }) => {
    test.slow();
    await page.setViewportSize({ width, height });
    await page.addInitScript(VOICE);
    await player.open();
    for (const locale of LOCALES) {
      const [t, source, word] = [await messagesIn(locale), ...(locale === 'de' ? ['fr', 'chien'] : ['de', 'Hund'])];
      const [adult, child] = [`a${locale}`, `c${locale}`];
      await player.store({
        [`device/players/${adult}`]: profile(`Maximiliane von Habsburg ${locale}`),
        [`player/${adult}/live/settings`]: seal({ locale }),
        [`player/${adult}/live/met/a`]: met(source, word, 4, 60),
        [`device/players/${child}`]: profile(child, 'first'),
        [`player/${child}/live/settings`]: seal({ locale, language: locale }),
      });
      await page.evaluate((id) => sessionStorage.setItem(`hangman:${location.pathname}player`, id), adult);
      await player.reload();
      await player.button(t.review).waitFor();
      const fits = async (screen) => expect([locale, screen, await misfits(page)]).toEqual([locale, screen, []]);
      await fits('menu');
      await player.start(t.review);
      await fits('whole');
      await player.type('bbbbbbb');
      await player.press(t.check);
      await player.sees('over');
      await fits('wrong');
      await player.press(t.menu, t.players, child);
      await player.button(t.pictureBook).waitFor();
      await fits('home');
      await player.start(t.play);
      await fits('child');
      await player.win();
      await fits('won');
      await player.press(t.menu);
      await page.waitForFunction(() => history.state?.menu);
    }
  });
}

test('a child who has just been added is one press from playing', async ({ player, page }) => {
  await player.open();
  await player.press('Players', 'New player');
  await player.fill('Name', 'Mia');
  await page.getByLabel('First words').check();
  await player.press('Save', 'Play as Mia');
  await player.start('Play');
  expect((await player.game()).mode).toBe('first');
});
