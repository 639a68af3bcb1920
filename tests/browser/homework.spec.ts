import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { saveList } from '../../scripts/driver/modes';
import { Player, watchErrors } from '../../scripts/driver/player';
import { resultOf } from '../../scripts/stress/school';
import { editionOf } from '../../src/core/deck';
import { seeded } from '../../src/core/random';
import { makeResult } from '../../src/homework/result-link';
import { wordFor } from '../lists/helpers';
import { expect, test } from './fixtures';

const SPACE = 'comet - an icy visitor\norbit - a path\nmoon - it has craters';
const linkIn = (page) => page.getByRole('textbox', { name: 'Link' }).inputValue();
const top = (page) => page.getByRole('dialog').last();
const audit = async (page) => expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
const VOICE = `speechSynthesis.getVoices = () => [{ lang: 'en-GB', localService: true }]; window.said = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.speak = ({ text }) => said.push(text);`;

async function playWords(player, count, lost = []) {
  for (let n = 1; n <= count; n++) {
    await expect(player.page.locator('.clue .milestone').first()).toContainText(`${n} of ${count}`);
    await player[lost.includes((await player.game()).round.word) ? 'lose' : 'win']();
    await player.button(n < count ? 'Next word' : 'Summary').press('Enter');
  }
}

test('one list goes from a teacher to three pupils and comes back to her table', async ({ player, page, browser }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await player.open();
  await saveList(player, SPACE);
  await player.press('Share');
  await page.getByText('More choices').click();
  await expect(page.getByRole('radio', { name: 'Balloons' })).toBeChecked();
  await page.getByLabel('Lives').selectOption('3');
  const homework = await linkIn(page);
  await audit(page);
  await player.press('Close', 'Edit');
  await player.fill('Word 2', 'eclipse');
  await player.press('Save');

  const handedIn = [];
  for (const [name, lost] of [
    ['Ana', ['orbit']],
    ['Ana', ['orbit', 'moon']],
    ['<b>=Ben', []],
  ]) {
    const pupil = new Player(await browser.newPage({ reducedMotion: 'reduce' }), player.url);
    const errors = watchErrors(pupil.page, player.url);
    await pupil.page.goto(homework);
    await expect(pupil.body).toHaveAttribute('data-lives', '3');
    await playWords(pupil, 3, lost);
    await expect(top(pupil.page).getByRole('heading', { level: 3 })).toHaveText(`${3 - lost.length} of 3`);
    if (lost.length === 1) {
      await expect(
        top(pupil.page)
          .getByRole('listitem')
          .filter({ has: pupil.page.getByLabel('missed') }),
      ).toHaveText(/orbit\s*a path/);
      await pupil.press('Retry missed (1)');
      await playWords(pupil, 1);
      await pupil.page.goto('about:blank');
      await pupil.page.goto(homework);
      await pupil.press('Player 1');
      await expect(top(pupil.page)).toContainText('You have now won them all');
    }
    await pupil.press('Hand in');
    await expect(pupil.page.getByLabel('Your name')).toBeFocused();
    await pupil.page.keyboard.type(`${name}\n`);
    await expect(pupil.page.locator('.result-line')).toHaveText(`${name} · Space · ${3 - lost.length} of 3 · Try 1`);
    handedIn.push(await linkIn(pupil.page));
    expect(errors).toEqual([]);
    await pupil.page.close();
  }

  await page.goto(handedIn[0]);
  await expect(top(page)).toContainText('1 result added.');
  expect(page.url()).toBe(player.url);
  await player.fill(
    'Paste result links',
    `Hello ${handedIn.join('\nfrom me: ')} and ${handedIn[2].replace(/\.\w{8}/, '.00000000')}`,
  );
  await expect(top(page)).toContainText('2 results added. 1 was already here.');
  await expect(page.getByRole('alert')).toContainText('1 link was cut');
  await player.press('Two pupils');
  const table = page.locator('.class-results');
  await expect(table.getByRole('columnheader')).toHaveText(['Pupil', 'Right', 'orbit', 'moon', 'comet']);
  await expect(table.locator('tbody th')).toHaveText(['<b>=Ben', 'Ana', 'Ana (2)']);
  await expect(table.locator('tfoot td')).toHaveText(['2', '1', '0']);
  await audit(page);
  const [download] = await Promise.all([page.waitForEvent('download'), player.press('Export CSV')]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('"<b>=Ben",1,"Guess",3,3,0,1,1,1');
  await player.press('New list of the hard words (2)', '<b>=Ben', 'Remove the result of <b>=Ben', 'Remove');
  await expect(table.locator('tbody th')).toHaveText(['Ana', 'Ana (2)']);
  await player.reload();
  await player.press('My lists');
  await expect(page.getByRole('region', { name: 'Hard words: Space' })).toContainText('2 words');
  await player.press('2 results handed in');
  await expect(table.locator('tbody tr')).toHaveCount(2);
});

test('what Share was set to is kept, and a list can offer its spoken word as the clue', async ({ player, page }) => {
  await page.addInitScript(VOICE);
  await player.open();
  await saveList(player, 'comet');
  await player.press('Share');
  await page.getByText('More choices').click();
  await page.getByLabel('can be heard').check();
  await page.getByRole('radio', { name: 'Snowman' }).check();
  const link = await linkIn(page);
  await expect.poll(async () => JSON.stringify(await player.records('list/'))).toContain('snowman');
  await player.reload();
  await player.press('My lists', 'Share');
  expect(await linkIn(page)).toBe(link);
  await page.goto(link);
  await player.press('Hear the word');
  expect([await page.evaluate('said'), (await player.game()).picture]).toEqual([['comet'], 'snowman']);
});

test('a change of mind in Share leaves one assignment', async ({ player, page }) => {
  await player.open();
  await saveList(player, 'recieve\ncomet\norbit');
  await player.press('Share', 'Copy');
  await page.getByRole('radio', { name: 'Spell' }).check();
  await page.getByRole('button', { name: /^Cop/ }).click();
  const sent = async () =>
    JSON.stringify(await player.records('assignment/'))
      .match(/"sent":\w+/g)
      ?.sort();
  await expect.poll(sent).toEqual(['"sent":false', '"sent":true']);
});

test('a worksheet, its key and the code print in black on pages of their own, on A4 and Letter', async ({
  player,
  page,
}) => {
  await player.open();
  await saveList(player, `${SPACE}\nthe sun (n.) - the sun is a star`);
  await player.press('Share', 'Print');
  await page.getByLabel('word bank').check();
  for (const format of ['A4', 'Letter'])
    expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(3);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('#page')).toBeHidden();
  await expect(page.locator('.paper')).toHaveCSS('color', 'rgb(0, 0, 0)');
  await expect(page.locator('.bank li')).toHaveText(['comet', 'moon', 'orbit', 'sun']);
  await expect(page.locator('.questions')).not.toContainText(/comet|moon|orbit|sun/);
  const order = await page.locator('.answers b').allTextContents();
  const sun = page.locator('.questions li').nth(order.indexOf('the sun (n.)'));
  await expect(sun).toContainText('the ___ is a star');
  await expect(sun.locator('i')).toHaveCount(3);
  await page.emulateMedia({ media: 'screen' });
  await player.press('Close');
  await expect(page.locator('.paper')).toHaveCount(0);
});

test('Print points out an answer that can be read on the sheet', async ({ player, page }) => {
  await player.open();
  await saveList(player, 'wind - A windmill needs it\nrain - it falls');
  await player.press('Share', 'Print');
  await expect(top(page).locator('.problem')).toHaveText(/in the title: wind\.$/);
});

test('no button shows the words of a link before its try has ended', async ({ player, page }) => {
  await player.playWord('', { name: 'Week 5', entries: [{ word: 'friend' }, { word: 'because' }] });
  await player.win();
  await player.press('Menu', 'My lists');
  await expect(page.locator('.own-list button')).toHaveText(['Play', 'Delete']);
  await player.press('Close', 'Classroom');
  await expect(top(page).getByRole('option', { name: 'All words' })).toHaveCount(1);
  await expect(top(page).getByRole('option', { name: 'Week 5' })).toHaveCount(0);
  await player.press('Close', 'My lists');
  await player.start('Play');
  await player.win();
  await expect(player.button('Keep this list')).toBeVisible();
});

test('a list too long for a link goes in parts, or as one file that opens from a disk', async ({
  player,
  page,
}, info) => {
  const random = seeded(1);
  const clue = () => Array.from({ length: 14 }, () => wordFor(Math.floor(random() * 1e6))).join(' ');
  await player.open();
  await saveList(
    player,
    Array.from({ length: 45 }, (_, n) => `${wordFor(n)}\t${clue()}`).join('\n'),
    '</title><b>Long',
  );
  await player.press('Share');
  await expect(page.getByRole('group', { name: /^Too long for one link/ })).toBeVisible();
  const first = await linkIn(page);
  await page.getByRole('radio', { name: 'Part 2' }).check();
  await expect.poll(() => linkIn(page)).not.toBe(first);
  await page.getByText('Other ways to set it').click();
  const [download] = await Promise.all([page.waitForEvent('download'), player.press('Send it as a file')]);
  const file = info.outputPath('long.html');
  await download.saveAs(file);
  await page.goto(`file://${file}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('</title><b>Long');
  await expect(page.locator('.milestone').first()).toContainText('Word 1 of 23');
});

test('forty pupils by fifty words fit a laptop’s width, and say so while their list is missing', async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const entries = Array.from({ length: 50 }, (_, n) => ({ word: wordFor(n) }));
  const common = { list: 'Unit 9', count: 50, edition: editionOf(entries), attempt: 1, spell: false };
  const links = Array.from(
    { length: 40 },
    (_, n) =>
      `#${makeResult({ ...common, tryId: String(n).padStart(8, '0'), pupil: `Alexandra Pupil ${n}`, marks: 'wwlhw'.repeat(10) })}`,
  );
  await player.open();
  await player.press('My lists', 'Results');
  await player.fill('Paste result links', links.join('\n'));
  await expect(top(page)).toContainText('The list “Unit 9” with its 50 words is not on this device');
  await player.playWord('', { entries });
  await player.press('Menu', 'My lists', '40 results handed in');
  await expect(page.locator('.class-results .mark')).toHaveCount(2000);
  expect(await page.locator('.class-results').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});

test('a lesson starts from the menu with named teams, waits there, ends in mid-word and leaves a list', async ({
  player,
  page,
}) => {
  await player.open();
  await player.press('Classroom');
  await player.fill('Name of team 1', '<i>Owls');
  await player.start('Start');
  await expect(page.locator('.board li')).toHaveText(['<i>Owls 0', 'Team 2 0']);
  const { round, clue } = await player.game();
  await player.lose();
  await player.start('Next word');
  await player.press('Menu');
  await player.start('Back to the lesson');
  await player.press('End lesson', 'Make a list of these words');
  await expect(top(page)).toContainText('is in My lists');
  await top(page).getByRole('button', { name: 'End lesson' }).click();
  await player.sees('menu');
  await expect(player.button('Back to the lesson')).toBeHidden();
  expect(Object.values(await player.records('list/'))).toMatchObject([
    { data: { entries: [{ word: round.word, clue }] } },
  ]);
});

test('the menu leads back to homework until it is handed in', async ({ player, page }) => {
  await player.playWord('', { name: 'Week 5', entries: [{ word: 'friend' }, { word: 'because' }] });
  await player.win();
  await player.start('Next word');
  await player.start('Menu', '2/2 · Week 5');
  await player.win();
  await page.keyboard.press('Escape');
  await player.press('Hand in · Week 5', 'Summary', 'Hand in');
  await player.fill('Your name', 'Amy');
  await player.press('Continue');
  await page.getByRole('textbox', { name: 'Link' }).waitFor();
  await player.press('Close', 'Close', 'Menu');
  await player.sees('menu');
  await expect(player.button(/Week 5/)).toBeHidden();
});

test('a hint that would cost a word its mark is asked about, once for that word', async ({ player, page }) => {
  await player.playWord('', { entries: [{ word: 'friend' }, { word: 'jumped' }] });
  const blanks = async () => (await player.body.getAttribute('data-pattern')).split('_').length - 1;
  await player.press(/^Hint/);
  await expect(top(page)).toContainText('With a hint, this word gets no mark.');
  await player.press('Cancel');
  await player.win();
  await player.start('Next word');
  await player.press(/^Hint/, 'Hint');
  await expect.poll(blanks).toBe(5);
  await (await player.onTop(/^Hint/)).press('Enter');
  await expect.poll(blanks).toBe(4);
  await player.win();
  await expect(top(page).getByRole('heading', { level: 3 })).toHaveText('1 of 2');
});

test('Classroom leads to the lists for homework', async ({ player, page }) => {
  await player.open();
  await player.press('Classroom', 'For homework, open My lists.');
  await expect(page.getByRole('dialog')).toHaveAccessibleName('My lists');
});

test('an assignment leaves its class, with its results, only once that is confirmed', async ({ player, page }) => {
  await page.goto(`${player.url}#${makeResult(resultOf('Sam', '00000001'))}`);
  const shownClass = page.getByLabel('Class', { exact: true }).locator(':checked');
  for (const [answer, className] of [
    ['Cancel', '7A'],
    ['Move', 'No class'],
  ]) {
    await page.getByLabel('Move to').selectOption({ label: 'No class' });
    await expect(top(page)).toContainText('leaves this class, with its results');
    await player.press(answer);
    await expect(shownClass).toHaveText(className);
    await expect(page.getByLabel('Move to').locator(':checked')).toHaveText(className);
    await expect(player.button('Sam')).toBeVisible();
  }
});
