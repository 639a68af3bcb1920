import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import jsQR from 'jsqr';
import { expectColumn, saveList } from '../../scripts/driver/modes';
import { Player } from '../../scripts/driver/player';
import { wordsAndClues } from '../content/assets';
import { expect, test } from './fixtures';

const SAMPLES = 'tests/fixtures/lists';
const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

test.beforeEach(({ player }) => player.open());

test('each sample file previews as expected', async ({ player, page }) => {
  await player.press('My lists', 'New list');
  for (const [name, { entries }] of Object.entries(JSON.parse(readFileSync(`${SAMPLES}/expected.json`, 'utf8')))) {
    await page.getByLabel('Pick a file').setInputFiles(`${SAMPLES}/${name}`);
    await expect(page.locator('.blanks')).toHaveCount(entries.length);
    // The lines that are skipped stay in the table, where they can be mended.
    const skipped = name === 'plain.txt' ? [{ word: 'Otter' }, { word: '1234' }] : [];
    for (const field of ['word', 'clue'])
      await expectColumn(
        page,
        field,
        [...entries, ...skipped].map((entry) => entry[field] ?? ''),
      );
  }
  const [workbook] = readdirSync(`${SAMPLES}/more`).filter((name) => name.endsWith('.xlsx'));
  await page.getByLabel('Pick a file').setInputFiles(`${SAMPLES}/more/${workbook}`);
  const expected = JSON.parse(readFileSync(`${SAMPLES}/more/expected.json`, 'utf8'))[workbook];
  await expectColumn(
    page,
    'word',
    expected.entries.map(({ word }) => word),
  );
});

test('the preview explains skipped lines, and the teacher can overrule the reader', async ({ player, page }) => {
  await player.press('My lists', 'New list');
  await page.getByLabel('Words, with clues').fill('ice cream ~ cold\nx ~ short\nice cream ~ again');
  await page.getByText('Not reading right?').click();
  await page.getByLabel('Another separator').fill('~');
  await expect(page.locator('.blanks')).toHaveText(['___ _____']);
  await expect(page.locator('.remarks li')).toHaveText([/Row 2.*fewer than two letters/, /Row 3.*repeats/]);
  await page.getByLabel('Swap words and clues').check();
  await expectColumn(page, 'word', ['cold', 'short', 'again']);
});

test('a dropped file is read; one that is no list is refused, and the lists are untouched', async ({
  player,
  page,
}) => {
  await saveList(player, 'comet\norbit');
  const before = await player.records('list/');
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['rain, snow, fog'], 'weather.txt'));
    document
      .querySelector('dialog')
      .dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  });
  await expectColumn(page, 'word', ['rain', 'snow', 'fog']);
  await page.getByLabel('Pick a file').setInputFiles('assets/icons/any-192.png');
  await expect(page.getByRole('alert')).toContainText('not a word list');
  const big = test.info().outputPath('big.txt');
  writeFileSync(big, 'word\n'.repeat(2_200_000));
  await page.getByLabel('Pick a file').setInputFiles(big);
  await expect(page.getByRole('alert')).toContainText('larger than 10 MB');
  await expect(player.button('Save')).toBeDisabled();
  expect(await player.records('list/')).toEqual(before);
});

test('a list is edited, deleted with undo, and exported as it reads back; its text stays text', async ({
  player,
  page,
}) => {
  const name = '<img src=x onerror=alert(1)>';
  await saveList(player, 'tag\t<b>bold</b>\nsum\t=1+1', name);
  await player.press('Edit');
  await expectColumn(page, 'word', ['tag', 'sum']);
  await page.getByLabel('Name', { exact: true }).fill(`${name}!`);
  await player.press('Save');
  await expect(page.getByRole('heading', { name: `${name}!` })).toBeVisible();
  await player.press('Delete', 'Undo');
  const [download] = await Promise.all([page.waitForEvent('download'), player.press('Export')]);
  const csv = readFileSync(await download.path(), 'utf8');
  expect(csv).not.toMatch(/[,"]=1/);
  await player.press('New list');
  await page.getByLabel('Pick a file').setInputFiles(file('back.csv', csv));
  await expectColumn(page, 'clue', ['<b>bold</b>', '=1+1']);
  expect(await page.locator('img, .entries b').count()).toBe(0);
});

test('a Hebrew list gets a Hebrew keyboard, and runs right to left', async ({ player, page }) => {
  await saveList(player, 'מים');
  await page.getByRole('dialog').getByRole('button', { name: 'Play' }).click();
  await player.key('מ').click();
  await player.shows('מ_ם');
  expect(await page.locator('.key').count()).toBeGreaterThan(20);
  await expect(page.getByRole('list', { name: 'The word' })).toHaveAttribute('dir', 'rtl');
});

test('the QR code on screen opens the list on another device, beside its round in progress', async ({
  player,
  page,
  browser,
}) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  // jsQR has a wrong table for codes of version 23, which is the size that most categories come to.
  const pack = wordsAndClues('cinema').split('\n').slice(0, 30);
  await saveList(player, pack.join('\n'), 'Zoo');
  await player.press('Share');
  const other = new Player(await browser.newPage(), player.url);
  const shot = await page.getByRole('img', { name: 'QR code' }).screenshot();
  const { pixels, width, height } = await other.page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
      pen.drawImage(image, 0, 0);
      return {
        pixels: pen.getImageData(0, 0, image.width, image.height).data.join(),
        width: image.width,
        height: image.height,
      };
    },
    [...shot],
  );
  const link = jsQR(Uint8ClampedArray.from(pixels.split(',')), width, height)?.data;
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(link);
  expect(link.length).toBeLessThanOrEqual(1800);

  await other.open();
  await other.start('Play');
  await other.type((await other.keys()).misses[0]);
  await other.page.goto(link);
  await expect(other.body).toHaveAttribute('data-lives', '6');
  const { round, clue } = await other.game();
  expect(pack).toContain(`${round.word}\t${clue}`);
  await other.win();
  await other.press('Menu', 'My lists');
  await expect(other.page.getByRole('region', { name: 'Zoo' })).toContainText('A try is under way.');
  await other.start('Close', 'Play');
  await expect(other.body).toHaveAttribute('data-lives', '5');
  await other.page.close();
});

test('a cut link says so; a whole one can be pasted in', async ({ player, page }) => {
  const link = player.linkTo('otter');
  await page.goto(link.slice(0, -6));
  await expect(page.getByRole('alert')).toContainText('cut or altered');
  await player.press('Close', 'My lists', 'New list');
  await page.getByLabel('Words, with clues').fill(link);
  await page.getByRole('dialog', { name: 'New list' }).getByRole('button', { name: 'Play' }).click();
  await player.shows('_____');
});

test('a secret word is sent as a link, and a long list in parts', async ({ player, page }) => {
  await saveList(player, wordsAndClues('food'));
  await player.press('Share');
  await expect(page.getByText('Too long for one link')).toBeVisible();
  await player.press('Close', 'Close', 'Two players');
  await page.getByLabel('Secret word').fill('niño');
  await player.press('Send as a link');
  await page.goto(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  await player.shows('____');
  await player.win();
  await player.shows('niño');
});

test('typing survives a closed editor, and a fault shows in the dialog on top', async ({ player, page }) => {
  await player.press('My lists', 'New list');
  await page.getByLabel('Words, with clues').fill('rain');
  await player.press('Close');
  await expect(player.button('New list')).toHaveAccessibleDescription('Draft waiting');
  await player.press('New list');
  await expect(page.getByLabel('Words, with clues')).toHaveValue('rain');
  await page.getByLabel('Words, with clues').fill(player.linkTo('otter').slice(0, -6));
  await player.press('Play');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('cut or altered');
});

test('a round outlives a delete of its list that is undone', async ({ player }) => {
  await player.playWord('otter');
  await player.type('t');
  await player.press('Menu', 'My lists', 'Delete', 'Undo');
  await player.button('Delete').waitFor();
  await player.page.getByRole('dialog').getByRole('button', { name: 'Play' }).click();
  await player.shows('_tt__');
});
