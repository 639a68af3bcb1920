import { devices } from '@playwright/test';
import { STARTS, saveList } from '../../scripts/driver/modes';
import { announced, audit, expect, passesAxe, test } from './fixtures';

async function tabTo(page, target) {
  await target.waitFor();
  for (let tab = 0; tab < 60 && !(await target.evaluate((control) => control === document.activeElement)); tab++)
    await page.keyboard.press('Tab');
  await expect(target).toBeFocused();
}

/** From here on the player has no pointer. */
function keyboardOnly(player) {
  player.press = async (...names) => {
    for (const name of names) {
      const button = await player.onTop(name);
      await expect(button).toBeEnabled();
      await tabTo(player.page, button);
      await player.page.keyboard.press('Enter');
    }
  };
  player.fill = async (label, text) => {
    await tabTo(player.page, player.page.getByLabel(label));
    await player.page.keyboard.press('ControlOrMeta+A');
    await player.page.keyboard.type(text);
  };
}

test('the menu and its dialogs pass axe, and hand the focus back', async ({ player, page }) => {
  keyboardOnly(player);
  await player.open();
  await passesAxe(page);
  for (const name of [
    /^Words/,
    'Rules',
    'Settings',
    'Scores',
    'Arcade',
    'Evil',
    'Two players',
    'Classroom',
    'My lists',
  ]) {
    await player.press(name);
    await page.getByRole('dialog').waitFor();
    await audit(page);
    await page.keyboard.press('Escape');
    await expect(player.button(name)).toBeFocused();
  }
  await player.press('Journey');
  await page.locator('.stops').waitFor();
  await audit(page);
  await player.start('Menu', 'Play');
  await player.win();
  await player.press('Menu');
  for (const [name, fold] of [
    [/^Words/, 'Everyday life'],
    ['Rules', 'Change the rules'],
    ['Scores', 'Play · Medium'],
  ]) {
    await player.press(name);
    await tabTo(page, page.locator('summary', { hasText: fold }));
    await page.keyboard.press('Enter');
    await expect(page.locator('.fold[open]')).toContainText(fold);
    await audit(page);
    if (name !== 'Scores') await player.press('Close');
  }
  await player.press('Album');
  await page.locator('.shelves button').waitFor();
  await audit(page);
  await player.press('Close', 'Close');
  await saveList(player, 'comet - icy\nx');
  for (const name of ['Share', 'Edit']) {
    await player.press(name);
    await expect(page.locator('dialog[open]')).toHaveCount(2);
    if (name === 'Edit') {
      await page.getByLabel('More words').fill('orbit');
      await page.getByText('Not reading right?').waitFor();
      await tabTo(page, page.getByText('Not reading right?'));
      await page.keyboard.press('Enter');
    }
    await audit(page);
    await page.keyboard.press('Escape');
    await expect(player.button(name)).toBeFocused();
  }
});

/** Types the word's letters to the end of the round. The word is read afresh for each, because Evil changes it. */
async function typeToTheEnd(player) {
  while ((await player.body.getAttribute('data-screen')) === 'play') {
    const [key] = (await player.keys()).hits;
    await player.page.keyboard.press(key);
    await expect(player.page.locator(`[data-key="${key}"]:not([aria-disabled])`)).toBeHidden();
  }
}

const AFTERWARDS = {
  Evil: /best guess|Evil dodged/,
  Daily: 'Calendar',
  'Two players': 'Swap',
  Classroom: 'End lesson',
};

for (const [mode, start] of Object.entries(STARTS)) {
  test(`${mode} is completed by keyboard alone, passes axe and never drops the focus`, async ({ player, page }) => {
    keyboardOnly(player);
    await player.open();
    await start(player);
    await expect(page.getByRole('toolbar', { name: 'Keyboard' })).toBeFocused();
    const { hits, misses } = await player.keys();
    await player.type([hits[0], misses[0]]);
    await audit(page);
    // A win against the clock leads straight on, so its result shows only after a loss.
    if (mode === 'Arcade') await player.press('Give up', 'Give up');
    else await typeToTheEnd(player);
    await expect(page.locator('.result > .actions > .main')).toBeFocused();
    await audit(page);
    if (!AFTERWARDS[mode]) return;
    await player.press(AFTERWARDS[mode]);
    await page.getByRole('dialog').waitFor();
    await audit(page);
  });
}

test('a round is played by roles and names alone, as a screen reader would', async ({ player, page }) => {
  await player.playWord('чай', { language: 'ru' });
  const activate = async (name) => {
    await player.button(name).focus();
    await player.button(name).dispatchEvent('click');
  };
  await activate('И');
  await expect(player.button('И, not in the word')).toBeFocused();
  await activate('А');
  await expect(page.getByRole('list', { name: 'The word' }).getByRole('listitem')).toHaveText(['blank', 'А', 'blank']);
  await expect(page.locator('.letters [lang="ru"]')).toHaveText('А');
  await activate('Repeat');
  await expect(announced(page)).toHaveText('blank, А, blank. 5 lives left.');
  for (const name of ['Solve', 'Ч', 'Й', 'Check']) await activate(name);
  await expect(announced(page)).toContainText('You survived! The word was чай.');
});

test('with forced colours the round is shown as text', async ({ player, page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await player.playWord('otter');
  for (const text of ['.letters', '.standing']) await expect(page.locator(text)).toHaveCSS('opacity', '1');
  await player.win();
});

test('at 200% text nothing runs off the side, and a round can be tapped through', async ({ player, page, context }) => {
  await (await context.newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  const width = () => page.evaluate(() => document.documentElement.scrollWidth);
  await player.open();
  await expect(page.locator('html')).toHaveCSS('font-size', '32px');
  expect(await width()).toBe(360);
  await player.start('Play');
  expect(await width()).toBe(360);
  expect((await page.locator('.hud').boundingBox()).width).toBeGreaterThan(200);
  expect(
    await page
      .locator('.key span')
      .evaluateAll((caps) => caps.filter((cap) => cap.scrollWidth > cap.clientWidth + 2).length),
  ).toBe(0);
  for (const key of (await player.keys()).hits) await player.key(key).click();
  await player.sees('over');
  expect(await width()).toBe(360);
  await player.start('Next word');
});

test('a coach’s table that scrolls passes axe', async ({ player, page }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await player.open();
  await STARTS.Evil(player);
  await player.guessBlindly();
  await page.locator('.coach').click();
  expect(await page.locator('dialog .body').evaluate((body) => body.scrollHeight > body.clientHeight)).toBe(true);
  await audit(page);
});

test('a pause and a fault pass axe too', async ({ player, page }) => {
  await player.open();
  await STARTS.Arcade(player);
  await page.keyboard.press('Escape');
  await expect(player.button('Resume')).toBeFocused();
  await audit(page);
  await page.goto(player.linkTo('otter').slice(0, -6));
  await page.getByRole('alert').waitFor();
  await passesAxe(page);
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: devices['iPhone 13'].userAgent });

  test('the install steps, both confirmations and a top ten pass axe', async ({ player, page }) => {
    const auditAfter = async (title, ...names) => {
      await player.press(...names);
      await page.getByRole('dialog', { name: title }).waitFor();
      await audit(page);
    };
    await player.open();
    await auditAfter('Install', 'Install');
    await player.press('Close');
    await STARTS.Arcade(player);
    await player.type((await player.keys()).hits[0]);
    await auditAfter('Give up this word?', 'Give up');
    await auditAfter('Reset everything?', 'Give up', 'Menu', 'Scores', 'Reset');
  });
});

test('two guesses within one frame are both announced, in their order', async ({ player, page }) => {
  await player.playWord('otter');
  await page.evaluate(() => {
    window.said = [];
    new MutationObserver((changes) => {
      for (const { addedNodes } of changes) window.said.push(...[...addedNodes].map((node) => node.textContent));
    }).observe(document.getElementById('announcer'), { childList: true });
    for (const key of 'zt') dispatchEvent(new KeyboardEvent('keydown', { key }));
  });
  await expect
    .poll(() => page.evaluate('said'))
    .toEqual([expect.stringMatching(/\bZ\b/), expect.stringMatching(/\bT\b/)]);
});
