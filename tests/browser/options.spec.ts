import { expect, test } from './fixtures';

test.beforeEach(({ player }) => player.open());

test('the category and the keyboard are chosen from the menu, and remembered', async ({ player, page }) => {
  await player.press('Words: All words · Easy');
  await page.getByRole('radio', { name: 'Food' }).check();
  await player.press('Close', 'Settings');
  await page.getByRole('radio', { name: 'ABC' }).check();
  await player.records();
  await player.reload();
  await player.start('Play');
  await expect(page.locator('.told')).toContainText('Food · ');
  await expect(page.locator('.keys').first()).toHaveText('ABCDEFGHI');
});

test('Coder brings its words and lives, and a round keeps the rules that it began with', async ({ player, page }) => {
  await player.press('Rules');
  await page.getByRole('radio', { name: 'Coder' }).check();
  await player.start('Close', 'Play');
  expect((await player.game()).round.word).toMatch(/^(python|java|kotlin|javascript)$/i);
  await player.type('z');
  await player.press('Menu', 'Rules: Coder');
  await page.getByLabel('Lives', { exact: true }).selectOption('2');
  await player.start('Close', 'Play');
  await expect(player.body).toHaveAttribute('data-lives', '7');
  await player.win();
  await player.start('Next word');
  await expect(player.body).toHaveAttribute('data-lives', '2');
});

test('fixed turns count every guess, and one shot asks for the whole word', async ({ player, page }) => {
  await player.press('Rules');
  await page.getByLabel('Fixed number of turns').selectOption('9');
  await player.start('Close', 'Play');
  await player.type((await player.keys()).hits[0]);
  await expect(page.locator('.standing')).toContainText('8 turns left.');
  await player.press('Give up', 'Give up', 'Menu', 'House rules');
  await page.getByLabel('First letters shown').selectOption('1');
  await page.getByLabel('One shot').check();
  await player.start('Close', 'Play');
  await expect(player.body).toHaveAttribute('data-pattern', /^[^_]+_/);
  await player.type((await player.keys()).misses[0].repeat(25));
  await page.keyboard.press('Enter');
  await player.sees('over');
  await expect(player.body).toHaveAttribute('data-lives', '0');
});

test('medium sells the clue and a hint, and hard keeps the clue to the end', async ({ player, page }) => {
  await player.press(/^Words/);
  await page.getByRole('radio', { name: 'Medium' }).check();
  await player.start('Close', 'Play');
  const { clue } = await player.game();
  await expect(page.locator('main')).not.toContainText(clue);
  await player.press(/^Show the clue/, /^Hint/);
  await expect(page.locator('.told')).toContainText(clue);
  await player.win();
  await expect(page.locator('.sum')).toContainText('− help 50');

  await player.press('Menu', /^Words/);
  await page.getByRole('radio', { name: 'Hard' }).check();
  await player.start('Close', 'Play');
  const hard = await player.game();
  await expect(page.locator('main')).not.toContainText(hard.clue);
  await expect(player.button(/^Show the clue/)).toBeHidden();
  await player.lose();
  await expect(page.locator('.meaning')).toContainText(hard.clue);
});

test('French words come with their keyboard and a translation; a lost one is practised until won', async ({
  player,
  page,
}) => {
  await player.press(/^Words/);
  await page.getByLabel('Language of the words').selectOption('fr');
  await page.getByLabel('Accented letters').check();
  await page.getByRole('radio', { name: 'Animals' }).check();
  await player.start('Close', 'Play');
  await expect(page.locator('.keys').first()).toHaveText('AZERTYUIOP');
  await expect(player.key('é')).toBeVisible();
  const { round } = await player.game();
  await player.lose();
  await expect(page.locator('.meaning')).toHaveText(/^(l[ea] |l’).+ · \p{L}+/u);
  await player.press('Menu', /^Words/);
  await page.getByRole('radio', { name: 'Practise' }).check();
  await player.start('Close', 'Play');
  await player.win();
  await player.shows(round.word);
  await player.press('Menu', 'Words: FR · All words · Easy');
  await expect(page.getByRole('radio', { name: 'Animals' })).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Practise' })).toBeHidden();
});

test('the word is spoken where the device has a voice for it', async ({ player, page }) => {
  await page.addInitScript(`speechSynthesis.getVoices = () => [{ lang: 'de-DE', localService: true }];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.speak = ({ text, lang }) => { window.said = [text, lang]; };`);
  await player.playWord('Straße', { language: 'de' });
  await player.win();
  await player.press('Say the word');
  expect(await page.evaluate('said')).toEqual(['Straße', 'de-DE']);
  await player.playWord('otter');
  await player.win();
  await expect(player.button('Say the word')).toBeHidden();
});

test('of the voices, the player’s region goes first and then the default, whatever their order', async ({
  player,
  page,
}) => {
  await page.addInitScript(`window.voices = [['Bubbles', 'en-US'], ['Samantha', 'en-US', true], ['Daniel', 'en-GB']]
      .map(([name, lang, chosen]) => ({ name, lang, default: chosen, localService: true }));
    speechSynthesis.getVoices = () => voices;
    window.SpeechSynthesisUtterance = class {};
    speechSynthesis.speak = ({ voice }) => { window.said = voice.name; };`);
  await player.playWord('otter');
  await player.win();
  await player.press('Say the word');
  expect(await page.evaluate('said')).toBe('Daniel');
  await page.evaluate("voices.pop(); speechSynthesis.dispatchEvent(new Event('voiceschanged'))");
  await player.button('Say the word').press('Enter');
  expect(await page.evaluate('said')).toBe('Samantha');
});
