import { messagesIn } from '../../scripts/driver/messages';
import { saveList } from '../../scripts/driver/modes';
import { seal } from '../../src/app/storage/envelope';
import { LOCALES } from '../../src/content/messages';
import { announced, audit, expect, misfits, test } from './fixtures';

/** A voice whose name begins with Broken fails when it is asked to speak. */
const voices = (...names) => `window.said = [];
  speechSynthesis.getVoices = () => ${JSON.stringify(names)}.map((name) => ({ name, lang: 'en-GB', localService: true }));
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.speak = ({ text, voice, onerror }) =>
    voice.name.startsWith('Broken') ? setTimeout(onerror, 0, { error: 'language-unavailable' }) : said.push(voice.name + ' ' + text);`;
const field = (page) => page.getByRole('textbox', { name: 'Your spelling' });
const spelt = (...words) => ({ entries: words.map((word) => ({ word })), spell: true });

test('a word is heard, typed with no blanks, and corrected, and a second Enter leaves the correction', async ({
  player,
  page,
}) => {
  await page.addInitScript(voices('Albert', 'Eddy (English (UK))', 'Daniel'));
  await player.playWord('', spelt('until', 'careful'));
  const { word } = (await player.game()).round;
  await player.press('Hear the word');
  expect(await page.evaluate('said')).toEqual([`Daniel ${word}`, `Daniel ${word}`]);
  await expect(page.locator('.letters li')).toHaveCount(0);
  await audit(page);
  await page.keyboard.type(word);
  // On a slow line the second Enter comes before the correction's code does.
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/Correction.*js/, (route) => held.then(() => route.continue()));
  await player.reload();
  await expect(field(page)).toHaveValue(word);
  await player.key('l').click();
  await page.keyboard.press('Enter');
  await player.sees('over');
  await page.keyboard.press('Enter');
  release();
  await expect(page.locator('[data-slip]')).toHaveText(['l is extra']);
  await expect(announced(page)).toContainText(`The word was ${word}.`);
  await audit(page);
  await player.start('Next word');
  // He types at once, before the field has the focus.
  await page.keyboard.type(`${word === 'until' ? 'CAREFUL' : 'Until'}\n`);
  await expect(page.locator('.set-score')).toHaveText('1 of 2');
  await expect(page.locator('.marked del')).toHaveText(`${word}l`);
});

test('Korean is spelt through an input method, whose Enter does not check it', async ({ player, page }) => {
  await player.playWord('', { ...spelt('한국'), language: 'ko' });
  await expect(field(page)).toBeFocused();
  await expect(field(page)).not.toHaveAttribute('inputmode');
  await page.locator('.model').waitFor();
  const cdp = await page.context().newCDPSession(page);
  for (const steps of ['ㅎ하한', 'ㄱ구국']) {
    for (const text of steps) await cdp.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
    await cdp.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 });
    await cdp.send('Input.insertText', { text: steps.at(-1) });
  }
  await expect(field(page)).toHaveValue('한국');
  await player.press('Check');
  await expect(page.locator('.result .won')).toBeVisible();
});

test('a voice that fails gives way to the next, and “I can’t hear it” shows the word, which the result says', async ({
  player,
  page,
}) => {
  await page.addInitScript(voices('Broken', 'Daniel'));
  await player.playWord('', spelt('until', 'careful'));
  await expect.poll(() => page.evaluate('said')).toEqual([expect.stringMatching(/^Daniel/)]);
  await player.press('I can’t hear it');
  await page.keyboard.type(`${await page.locator('.model').textContent()}\n`);
  await player.start('Next word');
  await page.keyboard.type(`${(await player.game()).round.word}\n`);
  await expect(page.locator('.set-score')).toContainText('2 of 2Shown, not heard: 1');
});

test('with no voice that works the word is shown and covered, and looking again starts it again', async ({
  player,
  page,
}) => {
  await page.addInitScript(voices('Broken', 'Zarvox'));
  await player.open();
  await saveList(player, 'friend');
  await player.start('Spell');
  await expect(page.locator('.model')).toHaveText('friend');
  await player.press('Cover it and spell');
  await expect(page.getByText('friend')).toHaveCount(0);
  await player.type('fre');
  await player.reload();
  await player.press('Look again');
  await expect(page.locator('.model')).toBeVisible();
  await expect(field(page)).toHaveValue('');
  await player.type('f');
  await expect(page.locator('.model')).toBeHidden();
  await player.type('riend');
  await player.press('Check');
  await expect(page.locator('.result .won')).toBeVisible();
});

for (const [width, height] of [
  [320, 568],
  [568, 320],
]) {
  test(`at ${width}x${height} Spell and its correction fit in every language`, async ({ player, page }) => {
    test.slow();
    await page.setViewportSize({ width, height });
    await page.addInitScript(voices('Daniel'));
    await player.open();
    for (const locale of LOCALES) {
      const t = await messagesIn(locale);
      await player.store({ 'live/settings': seal({ locale }) });
      const [language, words] =
        locale === 'fr' ? ['fr', ['élève', 'français']] : ['en', ['accommodation', 'embarrassment']];
      await player.playWord('', {
        name: locale,
        language,
        spell: true,
        entries: words.map((word) => ({ word, clue: 'a short clue' })),
      });
      await page.locator('.prompt').waitFor();
      expect([locale, await misfits(page, '.spelling').then((all) => all.filter((text) => text.trim()))]).toEqual([
        locale,
        [],
      ]);
      await player.fill(t.yourSpelling, 'acomodashun');
      await player.press(t.check);
      await player.sees('over');
      expect([locale, await misfits(page, '.result')]).toEqual([locale, []]);
    }
  });
}
