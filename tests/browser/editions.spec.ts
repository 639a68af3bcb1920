import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { saveList } from '../../scripts/driver/modes';
import { launch, servePlatform, unzipped } from '../../scripts/driver/platform';
import { Player, watchErrors } from '../../scripts/driver/player';
import { type Site, serveSite } from '../../scripts/driver/site';
import { expect, passesAxe, test } from './fixtures';

const WORDS = 'until - up to then\nfriend - </script><b>a pal\nisland - land in the sea';
const TITLE = '</title></script>$& "Week" <1>';

/** Gives the path of what the command has built from `WORDS`. */
function built(name, ...flags) {
  const [list, out] = [test.info().outputPath('Sea.txt'), test.info().outputPath(name)];
  writeFileSync(list, WORDS);
  execFileSync(process.execPath, ['bin/hangman.js', 'build', list, '--out', out, '--language', 'en', ...flags]);
  return out;
}

const press = (view, name) => view.getByRole('button', { name, exact: true }).last().click();

/** With no voice each word is shown. He spells `count` of them, the first few wrongly. */
async function spell(view, count, wrong = 0) {
  const words = [];
  for (let nth = 0; nth < count; nth++) {
    if (nth > 0) await press(view, 'Next word');
    words.push(await view.locator('.model').textContent());
    await view.getByLabel('Your spelling').fill(words[nth] + (nth < wrong ? 'e' : ''));
    await press(view, 'Check');
    await view.locator('body[data-screen=over]').waitFor();
  }
  return words;
}

async function downloaded({ page }, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

test.beforeEach(({ context }) =>
  context.addInitScript(`speechSynthesis.getVoices = () => [{ name: 'Far', lang: 'xx', localService: true }]`),
);

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('Share makes one file that asks for nothing, and whose result reaches the register', async ({
    player,
    page,
    site,
    context,
  }) => {
    await player.open();
    await player.offlineReady();
    await saveList(player, WORDS, 'Week 1');
    await expect
      .poll(() => page.evaluate(async () => Boolean(await caches.match('assignment.txt', { ignoreSearch: true }))))
      .toBe(true);
    await site.stop();
    await player.press('Share');
    await page.getByRole('radio', { name: 'Spell' }).check();
    await page.getByText('Other ways to set it').click();
    await page.getByText('Code to put it in a web page').click();
    await expect(page.getByRole('textbox', { name: /^Code/ })).toHaveValue(/^<iframe src="http[^"]+#play=/);
    await passesAxe(page);
    const zip = await downloaded(player, 'Grade it in Moodle or Canvas');
    expect([...unzipped(readFileSync(zip)).keys()]).toContain('imsmanifest.xml');
    const file = await downloaded(player, 'Send it as a file');

    const pupil = await context.newPage();
    const asked = watchErrors(pupil, site.url);
    pupil.on('request', (request) => /^(data|blob):|\.html$/.test(request.url()) || asked.push(request.url()));
    await pupil.goto(`file://${file}`);
    await spell(pupil, 1, 1);
    await pupil.reload();
    await expect(pupil.locator('.milestone')).toContainText('Word 2 of 3');
    await spell(pupil, 2);
    await press(pupil, 'Hand in');
    await pupil.getByLabel('Your name').fill('Ana');
    await press(pupil, 'Continue');
    const link = await pupil.getByRole('textbox', { name: 'Link' }).inputValue();
    expect(asked).toEqual([]);
    await pupil.close();
    await player.press('Close', 'Results');
    await player.fill('Paste result links', link);
    await expect(page.getByRole('row', { name: /^Ana/ })).toContainText('2/3');
  });

  test('a site has her title and only her words, and installs', async ({ page }) => {
    const site = await serveSite(
      '/sea/',
      unzipped(readFileSync(built('site.zip', '--format', 'site', '--only', '--title', TITLE))),
    );
    const [player, errors] = [new Player(page, site.url), watchErrors(page, site.url)];
    await player.open();
    await player.offlineReady();
    await site.stop();
    await player.reload();
    await expect(page).toHaveTitle(TITLE);
    for (const name of ['Journey', 'Daily', 'Evil']) await expect(player.button(name)).toBeHidden();
    for (const way of [['Play'], ['Menu', 'Arcade', 'Against the clock']]) {
      await player.start(...way);
      expect(['until', 'friend', 'island']).toContain((await player.game()).round.word);
      await player.win();
    }
    expect(errors).toEqual([]);
  });
});

test('a site’s lists are categories beside the game’s', async ({ page }) => {
  const site = await serveSite('/', unzipped(readFileSync(built('site.zip', '--format', 'site'))));
  const player = new Player(page, site.url);
  await player.open();
  await expect(player.button('Journey')).toBeVisible();
  await player.press(/^Words/);
  await expect(page.getByRole('radio', { name: 'Sea', exact: true })).toBeChecked();
  await page.getByText('Nature and science').first().click();
  await expect(page.getByRole('radio', { name: 'Animals' })).toBeVisible();
  await site.stop();
});

test('the installed game keeps its address as its id, and a shortcut opens its mode', async ({
  player,
  page,
  site,
}) => {
  await page.goto(`${site.url}#open=daily`);
  await player.sees('play');
  const { manifest } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  expect([manifest.id, manifest.screenshots.length, (await player.game()).mode]).toEqual([site.url, 2, 'daily']);
});

test('one file keeps its title as text, and says what to do where scripts do not run', async ({ browser }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(`file://${built('one.html', '--format', 'html', '--title', TITLE)}`);
  await expect(page.locator('#not-started')).toBeVisible();
  await expect(page.locator('#not-started')).toContainText(`${TITLE}This homework cannot run in a preview.`);
  await page.close();
});

test.describe('on a learning platform', () => {
  const newcomer = (name) => ({ core: { student_id: 'id', student_name: name, entry: 'ab-initio' } });
  let site: Site;
  test.beforeEach(async () => {
    site = await servePlatform(readFileSync(built('package.zip', '--format', 'scorm', '--spell', '--title', TITLE)));
  });
  test.afterEach(() => site.stop());

  /** Closes the package, and gives what the platform keeps for the next visit. */
  async function leave(page) {
    await page.evaluate(() => document.querySelector('iframe').remove());
    const [stored, refused] = await page.evaluate('[stored, refused]');
    expect(refused).toEqual([]);
    const { student_id, student_name, lesson_status, score } = stored.core;
    return {
      core: { student_id, student_name, lesson_status, score },
      suspend_data: stored.suspend_data,
      interactions: stored.interactions,
    };
  }

  test('a pupil goes on where he stopped, meets nobody else’s try, and keeps his mark', async ({ page }) => {
    const errors = watchErrors(page, site.url);
    const [missed] = await spell(await launch(page, site, newcomer('Brown, Sam')), 1, 1);
    const halfway = await leave(page);
    expect(halfway).toMatchObject({
      core: { lesson_status: 'incomplete', score: { raw: '0.00' } },
      interactions: { 0: { id: expect.stringContaining(missed), student_response: `${missed}e`, result: 'wrong' } },
    });

    const other = await launch(page, site, newcomer('Adams, Zoë'));
    await expect(other.locator('.milestone').first()).toContainText('Word 1 of 3');
    await spell(other, 3);
    expect((await leave(page)).core).toMatchObject({ lesson_status: 'completed', score: { raw: '100.00' } });

    const resumed = await launch(page, site, halfway);
    expect(await spell(resumed, 2)).not.toContain(missed);
    await expect(resumed.getByRole('dialog')).toContainText('Your mark is in the gradebook.');
    await expect(resumed.getByRole('button', { name: 'Hand in' })).toBeHidden();
    const ended = await leave(page);
    expect([ended.core.score.raw, ended.core.lesson_status, Object.keys(ended.interactions).length]).toEqual([
      '66.67',
      'completed',
      3,
    ]);

    const again = await launch(page, site, ended);
    await expect(again.locator('.alone')).toContainText('2 of 3');
    await press(again, 'Play again');
    await spell(again, 3, 3);
    expect([await leave(page), errors]).toEqual([ended, []]);
  });

  test('a refused write is told, and he hands in under the platform’s name', async ({ page }) => {
    const view = await launch(page, site, newcomer('Brown, Sam'));
    await page.evaluate('refuses = true');
    await spell(view, 3);
    await press(view, 'Hand in');
    await expect(view.getByRole('alert').last()).toContainText('did not take your mark');
    await expect(view.locator('.result-line')).toContainText('Sam Brown');
  });

  test('a missing platform is told, and the words can still be played', async ({ page }) => {
    await page.setViewportSize({ width: 844, height: 390 });
    await page.goto(site.url);
    await expect(page.getByRole('alert')).toContainText('was not found');
    const [notice, field] = [
      await page.getByRole('alert').boundingBox(),
      await page.getByLabel('Your spelling').boundingBox(),
    ];
    expect(notice.x + notice.width).toBeLessThan(field.x);
    await spell(page, 3);
    await press(page, 'Hand in');
    await expect(page.getByLabel('Your name')).toBeVisible();
  });
});
