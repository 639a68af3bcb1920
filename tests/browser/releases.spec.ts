// The first release, as it was built, in a tab that stays open beside this build.
import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { saveList } from '../../scripts/driver/modes';
import { Player } from '../../scripts/driver/player';
import { builtFiles } from '../../scripts/driver/site';
import { expect, test } from './fixtures';

const RELEASED = Object.entries(unzipSync(readFileSync('tests/fixtures/releases/d08ed6d.zip'))).map(([name, bytes]) => [
  name,
  Buffer.from(bytes),
]);
const comeBackTo = ({ page }) => page.evaluate(() => dispatchEvent(new Event('focus')));
const keysOf = async (player, prefix) => Object.keys(await player.records(prefix));

async function oldTab(context, site) {
  site.files = new Map(RELEASED);
  const old = new Player(await context.newPage(), site.url);
  await old.open();
  // The old scripts stay on the host, as they would in the old tab's cache.
  site.files = new Map([...RELEASED, ...builtFiles()]);
  return old;
}

async function choose(player, picture, language) {
  await player.press('Settings');
  await player.page.getByRole('radio', { name: picture }).check();
  await player.press('Close', /^Words/);
  await player.page.getByLabel('Language of the words').selectOption(language);
  await player.press('Close');
  await expect(player.button(/^Words/)).toContainText(language.toUpperCase());
}

test('what an old tab sets aside comes back, together with what that tab did meanwhile', async ({
  player,
  page,
  context,
  site,
}) => {
  const old = await oldTab(context, site);
  await player.open();
  await choose(player, 'Snowman', 'fr');
  await player.start('Play');
  await player.win();
  await player.start('Next word');
  await player.type((await player.keys()).misses[0]);
  await player.press('Menu');
  await saveList(player, 'comet\norbit');
  await player.press('Close');
  const later = { 'live/games/harvest': { version: 1, data: { mode: 'harvest', stars: 12 } } };
  await player.store(later);
  const before = await player.records();

  await old.start('Daily');
  await expect(old.page.getByRole('alert')).toContainText('kept aside');
  expect((await keysOf(old, 'aside/')).join()).toMatch(/harvest.*order.*settings/);
  await old.press('Close', 'Mute');
  await old.win();
  await expect.poll(() => keysOf(old, 'result/')).toHaveLength(2);

  await comeBackTo(player);
  await expect(player.button('Mute')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('alert')).toBeHidden();
  const { revision: _, 'live/place': __, 'live/settings': settings, 'live/games/harvest': harvest, ...rest } = before;
  const after = await player.records();
  expect(after).toMatchObject({ ...rest, 'live/settings': { data: { ...settings.data, muted: true } } });
  // Only a release that knows the mode takes that record back.
  expect(Object.values(await player.records('aside/'))).toEqual([harvest]);
  await player.start('Play');
  await expect(player.body).toHaveAttribute('data-lives', '5');
  await player.press('Menu', 'Scores');
  await expect(page.locator('.figures dd')).toHaveText(['2', '2', '2', '2']);
});

test('an old tab and a new one play one round in turn, and a reload finds all of it', async ({
  player,
  context,
  site,
}) => {
  const old = await oldTab(context, site);
  await old.page.evaluate((link) => location.assign(link), old.linkTo('planet'));
  await old.sees('play');
  await old.type('p');
  await old.game();
  await player.open();
  await player.shows('p_____');
  await old.type('l');
  await old.game();
  await player.type('a');
  await player.shows('pla___');
  await player.game();
  await comeBackTo(old);
  await old.shows('pla___');
  await old.type('z');
  await old.game();
  await player.reload();
  await player.shows('pla___', 5);
});
