import AxeBuilder from '@axe-core/playwright';
import { expectColumn, saveList } from '../../scripts/driver/modes';
import { sheet, wordFor, workbook } from '../lists/helpers';
import { expect, test } from './fixtures';

const cell = (page, name) => page.getByRole('textbox', { name, exact: true });
const pick = (page, bytes) =>
  page
    .getByLabel('Pick a file')
    .setInputFiles({ name: 'Week 4.txt', mimeType: 'text/plain', buffer: Buffer.from(bytes) });
const paste = (field, text) =>
  field.evaluate((input, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', text);
    input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);
const saved = (player) => async () => Object.values(await player.records('list/'))[0]?.data;

test.beforeEach(({ player }) => player.open());

test('rows are changed, added, pasted and deleted by keyboard, and each step can be undone', async ({
  player,
  page,
}) => {
  await saveList(player, 'gato - cat\nperro - dog');
  await player.press('Edit');
  await cell(page, 'Clue 2').fill('hound');
  await page.keyboard.press('Enter');
  await page.keyboard.type('oveja - sheep\nvaca');
  await page.keyboard.press('Tab');
  await page.keyboard.type('cow');
  await paste(cell(page, 'Word 5'), 'caballo\thorse\r\npato\tduck\r\n');
  await expectColumn(page, 'word', ['gato', 'perro', 'oveja', 'vaca', 'caballo', 'pato']);
  await player.button('Delete row 1').press('Enter');
  await player.button('Delete row 1').press('Enter');
  await expectColumn(page, 'clue', ['sheep', 'cow', 'horse', 'duck']);
  await player.press('Undo');
  await player.fill('More words', 'lobo\twolf\noso - bear');
  await player.press('Save');
  const entries = 'perro hound,oveja sheep,vaca cow,caballo horse,pato duck,lobo wolf,oso bear'.split(',');
  await expect
    .poll(async () => (await saved(player)()).entries.map(({ word, clue }) => `${word} ${clue}`))
    .toEqual(entries);
});

test('a column of clues is pasted over the old ones, and words and clues can change places', async ({
  player,
  page,
}) => {
  await saveList(player, 'gato - chat\nperro');
  await player.press('Edit');
  await paste(cell(page, 'Clue 1'), 'cat\ndog\n');
  await expectColumn(page, 'clue', ['cat', 'dog']);
  await player.press('Swap words and clues');
  await paste(cell(page, 'Word 3'), 'Yes, sir\nNo, sir');
  await expectColumn(page, 'word', ['cat', 'dog', 'Yes, sir', 'No, sir']);
});

test('a second file replaces the first or adds to it, and later words can correct the language', async ({
  player,
  page,
}) => {
  await player.press('My lists', 'New list');
  await pick(page, 'Hund');
  await expectColumn(page, 'word', ['Hund']);
  await pick(page, 'Pferd');
  await expectColumn(page, 'word', ['Pferd']);
  await page.getByRole('radio', { name: 'Add to them' }).check();
  await player.press('Save', 'Edit');
  await player.fill('More words', 'der Bär\ndie Tür');
  await player.press(/Are these words German/);
  await expect(page.locator('.blanks')).toHaveText(['____', '_____', 'der ___', 'die ___']);
});

test('the sheet, the columns and any language with a keyboard can be chosen', async ({ player, page }) => {
  await player.press('My lists', 'New list');
  await pick(
    page,
    workbook(
      sheet([['ant'], ['bee'], ['owl']]),
      sheet([
        ['cat', 'it purrs', 'katt'],
        ['dog', 'it barks', 'hund'],
      ]),
    ),
  );
  await page.getByLabel('Sheet').selectOption('S2');
  await expectColumn(page, 'word', ['cat', 'dog']);
  await page.getByLabel('Column of words').selectOption('3: katt');
  await expectColumn(page, 'word', ['katt', 'hund']);
  await page.getByLabel('Column of clues').selectOption('1: cat');
  await page.getByLabel('Language of the words').selectOption('Swedish');
  await expect(page.getByRole('img', { name: /Keyboard: Q .* P Å A .* L Ö Ä Z/ })).toBeVisible();
  await player.press('Save');
  await expect.poll(saved(player)).toMatchObject({
    name: 'Week 4',
    language: 'sv',
    entries: [
      { word: 'katt', clue: 'cat' },
      { word: 'hund', clue: 'dog' },
    ],
  });
});

test('grammar is given or told afterwards, through a link too, until its switches are turned off', async ({
  player,
  page,
}) => {
  await saveList(player, 'die Gabel, -n\tEine Gabel hat Zinken');
  await player.press('Share');
  await page.goto(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  await player.shows('die _____');
  await expect(page.locator('.told')).toHaveText('Eine ___ hat Zinken');
  await player.type('di');
  await player.reload();
  await player.shows('die _____', 6);
  await player.win();
  await expect(page.locator('.meaning')).toHaveText('die Gabel, -n · Eine Gabel hat Zinken');
  await player.press('Menu', 'My lists', 'Edit');
  await expect(page.locator('.entries tbody tr').first()).toContainText(/die _____\s*Afterwards: -n\s*Eine ___ hat/);
  await page.getByText('What is guessed').click();
  await page.getByLabel('An article').uncheck();
  await page.getByLabel('Brackets, endings').uncheck();
  await expect(page.locator('.blanks')).toHaveText('___ _____, -_');
  await player.press('Save');
  await page
    .getByRole('region', { name: 'Space' })
    .filter({ hasNotText: 'From a link' })
    .getByRole('button', { name: 'Play' })
    .click();
  await player.shows('___ _____, -_');
});

test('a list of the first release plays as it did, also after an edit', async ({ player, page }) => {
  const data = { id: 'a', name: 'Old', language: 'en', strict: false, at: 1, entries: [{ word: 'the café (n.)' }] };
  await player.store({ 'list/a': { version: 1, data } });
  await player.press('My lists', 'Edit');
  await cell(page, 'Clue 1').fill('for coffee');
  await player.press('Save');
  await expect.poll(saved(player)).toMatchObject({ entries: [{ word: 'the café (n.)', clue: 'for coffee' }] });
  await page.getByRole('dialog').getByRole('button', { name: 'Play' }).click();
  await player.shows('___ ____ (_.)');
  await expect(player.key('é')).toBeVisible();
});

test('a secret word with an accent is played on the ordinary keys', async ({ player, page }) => {
  await player.press('Two players');
  await player.fill('Secret word', 'café');
  await player.start('Start');
  await expect(page.locator('.key')).toHaveCount(26);
  await player.type('e');
  await player.shows('___é', 6);
});

test('a link is played when it is pasted with its message', async ({ player, page }) => {
  await player.press('My lists', 'New list');
  await player.fill('Words, with clues', `Dear class,\nplay ${player.linkTo('otter')} by Friday\nThanks`);
  await page.getByRole('dialog', { name: 'New list' }).getByRole('button', { name: 'Play' }).click();
  await player.shows('_____');
});

for (const [width, height] of [
  [320, 568],
  [844, 390],
  [1280, 720],
]) {
  test(`at ${width} px a problem is in view and leads to its row, and a long list is paged and searched`, async ({
    player,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await player.press('My lists', 'New list');
    await pick(page, [...Array.from({ length: 6000 }, (_, n) => wordFor(n)), 'x'].join('\n'));
    await expect(player.button('Row 6001')).toBeInViewport();
    await expect(page.locator('.entries tbody tr')).toHaveCount(50);
    expect(
      await page
        .locator('.editor > .body, .pane')
        .evaluateAll((all) => all.filter((box) => box.scrollWidth > box.clientWidth).length),
    ).toBe(0);
    await player.press('Row 6001');
    expect((await new AxeBuilder({ page }).include('.editor').analyze()).violations).toEqual([]);
    await expect(cell(page, 'Word 6001')).toBeFocused();
    await page.keyboard.type('ylophone');
    await expect(page.locator('.tally')).toHaveText('6,001 words');
    await player.fill('Find', 'YLO');
    await expect(page.locator('.entries tbody tr')).toHaveCount(1);
    await cell(page, 'Clue 6001').fill('it rings');
    await player.press('Close', 'New list');
    await player.fill('Find', 'rings');
    await expect(cell(page, 'Word 6001')).toHaveValue(/ylophone/);
  });
}
