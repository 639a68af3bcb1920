import { STARTS } from '../../scripts/driver/modes';
import { RunPlayer } from '../../scripts/driver/run';
import { seal } from '../../src/app/storage/envelope';
import { alphabetFor, LANGUAGE_CODES } from '../../src/content/languages';
import { LOCALES } from '../../src/content/messages';
import { announced, audit, expect, misfits, painted, test } from './fixtures';

test('a whole run is won by keyboard, through reloads, and its link plays the same first word', async ({
  player,
  page,
}) => {
  const runner = new RunPlayer(player);
  await page.clock.setFixedTime('2027-01-15T12:00:00');
  await player.open();
  await STARTS['Today’s run'](player);
  const first = (await player.game()).round.word;
  for (let step = 0; step < 11; step++) {
    await runner.winWord();
    await expect(page.locator('.result .main')).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(page.getByRole('toolbar', { name: 'Choose a charm' })).toBeFocused();
    if (step === 0) {
      const offer = await page.locator('.card').allTextContents();
      await page.keyboard.press('Enter');
      await player.reload();
      await expect(page.locator('.card')).toHaveText(offer);
      await audit(page);
    }
    await runner.takeCharm();
    await expect(page.getByRole('toolbar', { name: /next word|waiting/ })).toBeFocused();
    if (step === 0) await audit(page);
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('Enter');
    await player.sees('play');
  }
  await runner.winWord();
  await player.press('Continue');
  await expect(announced(page)).toContainText('You won the run!');
  await audit(page);
  await player.press(/^New charms/);
  await audit(page);
  await player.press('Close', 'Share');
  const link = await page.getByRole('textbox', { name: 'Challenge' }).inputValue();
  const friend = await page.context().browser().newPage({ locale: 'en' });
  await friend.goto(link);
  await expect(friend.getByRole('dialog')).toContainText(/Score to beat: [\d,]+/);
  await friend.getByRole('dialog').getByRole('button', { name: 'Play' }).click();
  await expect(friend.locator('body')).toHaveAttribute('data-pattern', '_'.repeat(first.length));
  await friend.close();
});

test('the stall is painted, the chosen charm flies to the belt, and a payment is counted part by part', async ({
  player,
  page,
}) => {
  const runner = new RunPlayer(player);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await player.open();
  await STARTS.Run(player);
  await runner.winWord();
  const before = await painted(page, '.picture');
  await player.press('To the stall');
  await expect.poll(() => painted(page, '.picture')).not.toBe(before);
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...args) {
      this.dataset.flown = '';
      return animate.apply(this, args);
    };
  });
  await page.locator('.card').first().press('Enter');
  await expect(page.locator('.belt [data-charm][data-flown]')).toBeVisible();
  await page.locator('.door').first().press('Enter');
  await player.sees('play');
  await runner.carry(['volcano', 'trophy', 'dice']);
  await runner.winWord();
  await expect(page.locator('.pay-count small')).toHaveText(['+15', '×2', '×2.5']);
  const beats = await page
    .locator('[data-jumps]')
    .evaluateAll((all) => all.map((one) => getComputedStyle(one).animationDelay));
  expect(beats).toEqual(['1.19s', '0.77s', '1.61s']);
  await player.press('Your charms');
  await expect(page.getByRole('dialog')).toContainText(/Trophy \+15 Volcano ×2 Dice ×2.5/);
});

const LONGEST = ['clover', 'volcano', 'ladder', 'mushroom', 'trophy', 'lock', 'bee', 'boomerang'];

for (const [width, height] of [
  [320, 568],
  [568, 320],
]) {
  test.describe(`${width}x${height}`, () => {
    test.use({ viewport: { width, height } });

    test('every screen of a run fits in every language', async ({ player, page }) => {
      test.slow();
      const runner = new RunPlayer(player);
      await player.open();
      await STARTS.Run(player);
      const games = [await player.game()];
      await runner.carry(LONGEST.slice(0, 5));
      await runner.winWord();
      const won = await player.game();
      const past = Array(12).fill({ word: 'strawberry', points: 12_345, ending: 'solved', misses: 0 });
      const plan = { ...won.run.plan, stock: LONGEST, grade: 1 };
      const at = (step, interlude, belt) => ({
        ...won,
        step,
        interlude,
        toBeat: 999_999,
        run: { ...won.run, plan, belt, past: past.slice(0, step + 1) },
      });
      const others = LONGEST.slice(3).map((name) => ({ name, grown: 0 }));
      games.push(won, at(0, 'stall', others), at(1, 'doors', others), at(11, 'ending', others));
      // The crow's word, with the most rows of keys that a language of words has.
      const alphabet = LANGUAGE_CODES.map((code) => alphabetFor(code)).reduce((a, b) =>
        b.rows.length > a.rows.length ? b : a,
      );
      const rich = ['dice', 'rocket', 'cactus', 'egg', 'volcano'].map((name) => ({ name, grown: 0 }));
      const round = { ...won.round, alphabet, word: alphabet.keys.slice(0, 10), moves: [] };
      const run = { ...won.run, plan: { ...plan, keys: alphabet.keys }, belt: rich, past: past.slice(0, 2) };
      games.push({ ...won, step: 2, category: 'colours', round, run });
      const found = [];
      for (const locale of LOCALES) {
        for (const game of games) {
          await player.store({ 'live/settings': seal({ locale }), 'live/games/run': seal(game) });
          await player.reload();
          const overflow = await page.evaluate(() => document.documentElement.scrollHeight - innerHeight);
          const wrong = [
            ...(await misfits(page, '.gauge, .rule')),
            ...(overflow > 0 ? [`${overflow} px too tall`] : []),
          ];
          found.push(...wrong.map((text) => `${locale} ${game.interlude ?? game.round.moves.length}: ${text}`));
        }
      }
      expect(found).toEqual([]);
    });
  });
}
