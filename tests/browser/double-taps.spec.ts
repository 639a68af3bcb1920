import { STARTS, saveList } from '../../scripts/driver/modes';
import { CLASSIC } from '../../src/core/rules';
import { expect, test } from './fixtures';

test.use({ hasTouch: true, isMobile: true });

async function middleOf(control) {
  await control.tap({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The taps carry their own times, so the gap is the same however busy the machine is. `between` waits for the first to act. */
async function tapTwice(page, control, between = async () => {}, { gap = 350, second = undefined } = {}) {
  const cdp = await page.context().newCDPSession(page);
  const [first, start] = [await middleOf(control), Date.now() / 1000 + 1];
  const tap = async ([x, y], timestamp) => {
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }], timestamp });
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  };
  await tap(first, start);
  await between();
  await tap(second ?? first, start + gap / 1000);
  // A later tap by the test itself must not pass for a third.
  await page.keyboard.press('Shift');
}

const movesOf = async (player) => (await player.game()).round.moves;

test('a second tap on Play or Next word does nothing in the new round', async ({ player, page }) => {
  await player.open();
  for (const name of ['Play', 'Next word']) {
    await tapTwice(page, player.button(name), () => player.sees('play'));
    expect([await movesOf(player), await page.locator('dialog[open], .cursor').count()]).toEqual([[], 0]);
    await player.win();
  }
});

test('a tap more than half a second later is a tap of its own', async ({ player, page }) => {
  await player.playWord('uncopyrightable');
  await tapTwice(page, player.button(/^Hint/), undefined, { gap: 600 });
  await player.shows('un_____________');
});

test('a second tap on the last letter does not skip the result', async ({ player, page }) => {
  await player.playWord('', { entries: [{ word: 'nab' }, { word: 'ban' }] });
  await player.type('ab');
  // A trial tap would not do as the wait, since the game sees it as a tap between the two.
  await tapTwice(page, player.key('n'), async () => {
    await player.sees('over');
    await page.waitForFunction(() => document.querySelector('.result').getAnimations().length === 0);
  });
  // Actions take effect in order, so once this one shows, the second tap's would have too.
  await player.press('Mute');
  await expect(player.button('Mute')).toHaveAttribute('aria-pressed', 'true');
  await player.sees('over');
  expect(await movesOf(player)).toHaveLength(3);
});

test('a double tap buys one hint, and under "repeats cost" costs one life', async ({ player, page }) => {
  await player.playWord('planet', { rules: { ...CLASSIC, repeatsCost: true } });
  await tapTwice(page, player.button(/^Hint/));
  await tapTwice(page, player.key('z'));
  await player.type('t');
  await player.shows('p____t', 5);
});

test('fast taps on neighbouring keys, and on one key while solving, all count', async ({ player, page }) => {
  await player.playWord('wee', { rules: { ...CLASSIC, repeatsCost: true } });
  const [x, y] = await middleOf(player.key('q'));
  await tapTwice(page, player.key('q'), undefined, { gap: 80, second: [x + 20, y] });
  await player.shows('w__', 5);
  await player.press('Solve');
  await tapTwice(page, player.key('e'), undefined, { gap: 80 });
  await player.press('Check');
  await player.shows('wee');
});

test('a double tap saves one list and deletes one, with Undo in view', async ({ player, page }) => {
  await player.open();
  for (let list = 1; list < 9; list++) {
    await saveList(player, 'comet', `List ${list}`);
    await player.press('Close');
  }
  await player.press('My lists', 'New list');
  await player.fill('Words, with clues', 'orbit');
  await tapTwice(page, player.button('Save'));
  await expect(page.locator('.own-list')).toHaveCount(9);
  for (const [count, name] of ['List 2', 'List 1'].entries()) {
    const bin = page.getByRole('region', { name }).getByRole('button', { name: 'Delete' });
    await tapTwice(page, bin, () => expect(page.locator('.deleted')).toHaveCount(count + 1));
    await expect(player.button('Undo')).toBeInViewport();
  }
  expect(Object.keys(await player.records('list/'))).toHaveLength(7);
  await player.press('Close', 'My lists', 'Undo');
  await expect(page.locator('.own-list')).toHaveCount(8);
  await player.press('Undo');
  await expect(page.locator('.own-list')).toHaveCount(9);
});

test('a double click of the mouse is held to the same rule', async ({ player, page }) => {
  await player.playWord('planet');
  await player.button(/^Hint/).dblclick();
  await player.type('t');
  await player.shows('p____t');
  await expect(page.locator('[data-verdict]')).toHaveCount(2);
});

test('VoiceOver’s tiny pointers, whose position is wrong, leave the guess to their click', async ({ player }) => {
  await player.playWord('otter');
  for (const key of 'te') {
    const pointer = { pointerType: 'touch', width: 0.33, height: 0.33, clientX: 0, clientY: 0 };
    for (const type of ['pointerdown', 'pointerup']) await player.key(key).dispatchEvent(type, pointer);
    await player.key(key).dispatchEvent('click');
  }
  await player.shows('_tte_', 6);
});

test('Back closes one dialog at a time, then leaves the round', async ({ player, page }) => {
  await player.open();
  const back = async (dialogs) => {
    await page.waitForFunction(() => history.state?.dialog);
    await page.goBack();
    await expect(page.locator('dialog[open]')).toHaveCount(dialogs);
  };
  await player.press('My lists', 'New list');
  await page.getByLabel('Words, with clues').waitFor();
  await back(1);
  await back(0);
  await STARTS.Evil(player);
  await player.press('Give up');
  await back(0);
  await player.sees('play');
  await player.press('Give up', 'Keep playing');
  await page.waitForFunction(() => !history.state.dialog);
  await page.goBack();
  await player.sees('menu');
  await page.goBack();
  expect(page.url()).toBe('about:blank');
});
