import { expect, test } from './fixtures';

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
