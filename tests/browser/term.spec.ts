import { readFileSync } from 'node:fs';
import { saveList } from '../../scripts/driver/modes';
import { Player, watchErrors } from '../../scripts/driver/player';
import { audit, expect, test } from './fixtures';

const WEEKS = [
  ['untill', 'friend', 'island'],
  ['comet', 'orbit', 'planet'],
  ['friend', 'castle', 'bridge'],
];
const VOICE = `window.heard = [];
  speechSynthesis.getVoices = () => [{ name: 'Daniel', lang: 'en-GB', localService: true }];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.speak = ({ text }) => { heard.push(text); };`;

const linkIn = ({ page }) => page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
const onDay = ({ page }, day) => page.clock.setFixedTime(new Date(2027, 0, day, 12));
const choose = ({ page }, label, option) =>
  page.getByRole('dialog').last().getByLabel(label, { exact: true }).selectOption({ label: option });
const rowsOf = ({ page }) =>
  page
    .locator('.class-results tr')
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent.trim()).join(' | ')));

/** Spells the words that he hears, with these slips. */
async function spell(pupil, count, slips = {}) {
  for (let nth = 1; nth <= count; nth++) {
    const word = await (await pupil.page.waitForFunction(() => heard.pop())).jsonValue();
    await pupil.fill('Your spelling', slips[word] ?? word);
    await pupil.press('Check', /^(Next word|Summary)$/);
  }
}

async function handIn(pupil, name?) {
  await pupil.press('Hand in');
  if (name) await pupil.fill('Your name', name).then(() => pupil.press('Continue'));
  return linkIn(pupil);
}

test('a term: two classes, three weeks, a shared tablet, a correction, a late and a missing pupil, and a second device', async ({
  player: teacher,
  page,
  browser,
}) => {
  test.setTimeout(240_000);
  const errors = [];
  async function device() {
    const player = new Player(
      await browser.newPage({ reducedMotion: 'reduce', locale: 'en-GB', serviceWorkers: 'block' }),
      teacher.url,
    );
    watchErrors(player.page, teacher.url, errors);
    await player.page.addInitScript(VOICE);
    return player;
  }
  async function open(pupil, link, ...presses) {
    await pupil.page.goto('about:blank');
    await pupil.page.goto(link);
    await pupil.press(...presses);
  }
  async function set(className) {
    await teacher.press('Share');
    await choose(teacher, 'Class', className);
    await teacher.press('Copy');
    const link = await linkIn(teacher);
    await teacher.press('Close');
    return link;
  }
  async function rewrite(words) {
    await teacher.press('Edit');
    for (const [at, word] of words.entries()) await teacher.fill(`Word ${at + 1}`, word);
    await teacher.press('Save');
  }
  async function collect(...links) {
    await teacher.press('Results');
    await teacher.fill(
      'Paste result links',
      links.map((link) => `> sent from my phone ${encodeURIComponent(link)}`).join('\n'),
    );
    await expect(page.locator('.good[role=status]')).toContainText(`${links.length} results added.`);
    await teacher.press('Close');
  }

  await page.setViewportSize({ width: 1280, height: 720 });
  await onDay(teacher, 4);
  await teacher.open();
  await saveList(teacher, WEEKS[0].join('\n'), 'Spellings');
  await teacher.press('Share');
  await page.getByRole('radio', { name: 'Spell' }).check();
  for (const [name, roll] of [
    ['7A', 'Ana\nBen\nMia'],
    ['7B', 'Sam Brown'],
  ]) {
    await choose(teacher, 'Class', 'New class…');
    await teacher.fill('Name of the class', name);
    await teacher.fill(/^Pupils, one/, roll);
    await audit(page);
    await teacher.press('Save');
  }
  await teacher.press('Close');
  const [tablet, phone] = [await device(), await device()];

  // Week 1. Ana finishes before the teacher sees her own slip, and Ben is in the middle when the correction comes.
  const [a1, b1] = [await set('7A'), await set('7B')];
  await open(tablet, a1);
  await spell(tablet, 3, { untill: 'until', friend: 'freind' });
  const ana1 = await handIn(tablet, 'Ana');
  await open(tablet, a1, 'New player');
  await tablet.fill('Name', 'Ben');
  await tablet.press('Save');
  await spell(tablet, 1, { island: 'iland' });
  await rewrite(['until']);
  await teacher.press('Share');
  await choose(teacher, 'Class', '7A');
  await expect(page.getByText('Still to correct: 7B.')).toBeVisible();
  await teacher.press('Close');
  await open(tablet, await set('7A'), 'Ben');
  await expect(tablet.page.locator('.milestone').first()).toContainText('Word 2 of 3');
  await spell(tablet, 2, { island: 'iland' });
  const ben1 = await handIn(tablet);
  await open(tablet, ben1);
  await expect(tablet.page.getByRole('dialog')).toContainText('This is your own result');
  await open(phone, b1);
  await spell(phone, 3);
  await collect(ana1, ben1, await handIn(phone, 'sam'));

  // Week 2. Ben is late, and Sam tries twice.
  await onDay(teacher, 11);
  await rewrite(WEEKS[1]);
  const [a2, b2] = [await set('7A'), await set('7B')];
  await open(tablet, a2, 'Ana');
  await spell(tablet, 3);
  const ana2 = await handIn(tablet);
  await open(phone, b2);
  await spell(phone, 3, { comet: 'commet', orbit: 'orbbit' });
  const sam2 = await handIn(phone);
  await phone.press('Close', 'Start the list again', 'Play again');
  await spell(phone, 3);
  await collect(ana2, sam2, await handIn(phone));

  // Week 3. Sam hands in nothing.
  await onDay(teacher, 18);
  await rewrite(WEEKS[2]);
  const [a3] = [await set('7A'), await set('7B')];
  await open(tablet, a3, 'Ana');
  await spell(tablet, 3, { friend: 'frend' });
  const ana3 = await handIn(tablet);
  await open(tablet, a2, 'Ben');
  await spell(tablet, 3, { planet: 'planit' });
  await collect(ana3, await handIn(tablet));

  await teacher.press('Results');
  await choose(teacher, 'Class', '7B');
  await teacher.press('One pupil');
  const HEADER = 'Pupil | Average | Spellings Jan 18 | Spellings Jan 11 | Spellings Jan 4';
  const REGISTERS = {
    '7B': [HEADER, 'Sam Brown | 67% | – | 1/3+ | 3/3', 'Average |  | 33% | 100%', 'Not handed in | 1 | 0 | 0'],
    '7A': [
      HEADER,
      'Ana | 78% | 2/3 | 3/3 | 2/3',
      'Ben | 67% | – | 2/3 | 2/3',
      'Mia |  | – | – | –',
      'Average | 67% | 83% | 67%',
      'Not handed in | 2 | 1 | 1',
    ],
  };
  async function expectRegisters(who) {
    for (const [name, rows] of Object.entries(REGISTERS)) {
      await choose(who, 'Class', name);
      await expect.poll(() => rowsOf(who)).toEqual(rows);
    }
  }
  await expectRegisters(teacher);
  await audit(page);
  const [csv] = await Promise.all([page.waitForEvent('download'), teacher.press('Export CSV')]);
  expect(readFileSync(await csv.path(), 'utf8')).toContain('"Ben",67,1,2,3,,2,3,,,,"Not handed in"');
  await teacher.press('Print');
  await expect(page.locator('.paper tbody tr').first()).toHaveText('Ana78%2/3 3/3 2/3');

  await page.getByRole('button', { name: 'Ana', exact: true }).press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(page.locator('.marked del')).toHaveText('frend');
  await audit(page);
  await teacher.press('Close', 'Ana');
  await expect(page.locator('.marked li')).toHaveText(['friend freind, frend ×2']);
  await teacher.press('Set these words (1)');
  const own = await linkIn(teacher);
  await teacher.press('Close', 'Close', 'Spellings Jan 4');
  await expect(page.locator('.slips > div')).toHaveText(['friend freind ×1', 'island iland ×1']);
  await expect(page.locator('.not-in')).toHaveText('Not handed in: Mia');
  await audit(page);

  await teacher.press('Close', 'Close', 'Settings');
  const [backup] = await Promise.all([page.waitForEvent('download'), teacher.press('Save a back-up')]);
  const laptop = await device();
  await laptop.open();
  await laptop.press('Settings');
  await laptop.page.getByLabel('Restore a back-up').setInputFiles(await backup.path());
  await expect(laptop.page.getByRole('alert')).toContainText('merged');
  await laptop.press('Close', 'My lists', 'Results');
  await expectRegisters(laptop);

  // The words that were set for Ana alone are owed by nobody else.
  await open(tablet, own, 'Ana');
  await spell(tablet, 1);
  await laptop.page.goto(await handIn(tablet));
  await expect.poll(() => rowsOf(laptop)).toEqual(['Pupil | Right | friend', 'Ana | 1/1 | ', 'Missed | 0']);
  await expect(laptop.page.locator('.not-in')).toHaveCount(0);
  expect(errors).toEqual([]);
  for (const other of [tablet, phone, laptop]) await other.page.close();
});
