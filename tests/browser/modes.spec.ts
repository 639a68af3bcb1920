import { STARTS, saveList } from '../../scripts/driver/modes';
import { announced, expect, test } from './fixtures';

test('every mode comes back after a reload', async ({ player, page }) => {
  await player.open();
  for (const [mode, start] of Object.entries(STARTS)) {
    await start(player);
    await player.type((await player.keys()).misses[0]);
    await expect(page.locator('[data-verdict]')).toHaveCount(1);
    const { pattern, lives } = await page.evaluate(() => ({ ...document.body.dataset }));
    await player.game();
    await player.reload();
    if (mode === 'Arcade') await player.press('Resume');
    await player.shows(pattern, Number(lives));
    await expect(page.locator('[data-verdict]')).toHaveCount(1);
    await player.backToMenu();
  }
});

test.describe('Arcade', () => {
  test('flawless words earn power-ups, and a top-ten run is signed on the game’s keyboard', async ({
    player,
    page,
  }) => {
    await player.open();
    await STARTS.Arcade(player);
    await player.win();
    await expect(page.getByText('Flawless!')).toBeVisible();
    // The next word comes by itself.
    await player.sees('play');
    await player.win();
    await player.start('Next word');
    await player.press('Open 1', 'Sweep 1');
    await expect(page.locator('[data-verdict="hit"]')).toHaveCount(1);
    expect(await page.locator('[data-verdict="miss"]').count()).toBeGreaterThan(4);
    await player.press('Give up', 'Give up', 'Menu', 'Scores');
    await page.getByText('Against the clock').click();
    await expect(page.getByRole('table', { name: 'Top ten' }).getByRole('row').nth(1)).toContainText('1Player 12');
    await expect(page.locator('.figures dd')).toHaveText(['3', '2', '0', '2']);
    await player.press('Reset', 'Reset');
    await expect(page.getByText('Play a round, and your wins')).toBeVisible();
  });

  test('a hidden page pauses the clock and covers the word; an empty bar ends the run', async ({ player, page }) => {
    await page.clock.install();
    await player.open();
    await STARTS.Arcade(player);
    const hide = (hidden) =>
      page.evaluate(`Object.defineProperty(document, 'hidden', { value: ${hidden}, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'))`);
    await hide(true);
    await expect(page.getByRole('heading', { name: 'Paused' })).toBeVisible();
    await expect(page.locator('.letters li, .told, .key')).toHaveCount(0);
    await page.clock.fastForward('10:00');
    await hide(false);
    await player.press('Resume', 'Pause', 'Resume');
    await expect(page.locator('.key')).toHaveCount(26);
    await page.clock.fastForward('02:00');
    await expect(page.getByRole('heading', { name: 'Time is up!' })).toBeVisible();
  });
});

test.describe('Daily', () => {
  test.use({ timezoneId: 'Europe/Rome', permissions: ['clipboard-read', 'clipboard-write'] });

  test('is played once a day, keeps a streak and shares no spoiler', async ({ player, page }) => {
    await page.clock.install({ time: new Date('2026-12-01T22:00:00+01:00') });
    await player.open();
    await player.start('Daily');
    await player.type('z');
    await player.win();
    await player.shows('embroidery');
    await expect(page.getByText('Streak: 1 day')).toBeVisible();
    await player.press('Share', 'Copy');
    await expect(page.getByText('Copied.')).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      `Hangman #1 2026-12-01 (en)\n❌${'🟩'.repeat(8)} 🎉 5/6 ❤️\n${player.url}`,
    );
    await player.press('Close', 'Menu', 'Daily');
    await player.sees('over');
    await page.clock.fastForward('03:00:00');
    await expect(player.button('Today’s word')).toHaveClass(/\bmain\b/);
    await player.start('Today’s word');
    await player.win();
    await player.shows('tunnel');
    await expect(page.getByText('Streak: 2 days')).toBeVisible();
  });
});

test('two players set masked words for each other, and the match keeps score', async ({ player, page }) => {
  await player.open();
  await player.press('Two players');
  const secret = page.getByLabel('Secret word');
  await expect(secret).toHaveCSS('-webkit-text-security', 'disc');
  await secret.fill('7');
  await player.press('Start');
  await expect(page.getByRole('alert')).toContainText('fewer than two letters');
  await secret.fill('bjørn');
  await page.getByLabel('Clue').fill('a bear');
  await player.start('Start');
  await expect(page.locator('.told')).toHaveText('a bear');
  await player.win();
  await player.press('Swap');
  await expect(page.getByText('Player 2, type a word for Player 1.')).toBeVisible();
  await secret.fill('lynx');
  await player.start('Start');
  await player.lose();
  await expect(page.locator('.board li')).toHaveText(['Player 1 0', 'Player 2 1']);
});

test.describe('Classroom', () => {
  test.use({ viewport: { width: 1280, height: 720 } });

  test('teams take turns, a letter is taken back, and the lesson ends with the missed words', async ({
    player,
    page,
  }) => {
    await player.open();
    await saveList(player, 'banana\n', 'Fruit');
    await player.press('Close', 'Classroom');
    await page.getByLabel('Teams').selectOption('3');
    await expect(page.getByRole('radio', { name: 'Balloons' })).toBeChecked();
    await player.start('Start');
    await page.waitForFunction(() => document.fullscreenElement);
    expect(await page.content()).not.toContain('banana');
    await expect(page.locator('.told')).toHaveText('Word 1 of 1');
    await player.type('az');
    await expect(announced(page)).toContainText('Team 3 to guess.');
    await player.press('Undo');
    await player.shows('_a_a_a', 6);
    await player.type('nb');
    await expect(page.locator('.board li')).toHaveText(['Team 1 3', 'Team 2 2', 'Team 3 4']);
    await expect(player.button('End lesson')).toBeFocused();
    await player.start('Play again');
    await player.lose();
    await player.press('End lesson');
    await expect(page.locator('.missed-words li')).toHaveText(['banana']);
    await expect(page.locator('.leaders')).toHaveText('★ Most points: Team 3');
    await player.press('End lesson');
    await player.sees('menu');
  });
});
