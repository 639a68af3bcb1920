import { describe, expect, test } from 'vitest';
import { loadLists } from '../../src/app/storage/lists';
import { topTen } from '../../src/core/high-scores';
import { CLASSIC } from '../../src/core/rules';
import { makeFragment } from '../../src/lists/link/fragment';
import { ARCADE } from '../../src/modes/arcade/rules';
import { standingOf } from '../../src/modes/classroom/rules';
import { dailyStreak } from '../../src/modes/daily/days';
import { openLink } from '../../src/modes/list/links';
import { scoresOf } from '../../src/modes/match/rules';
import { dayOf } from '../../src/modes/shared/days';
import { Device, type Page, playing } from './page';

const DAILY = { mode: 'daily' } as const;
const TIMED = { mode: 'arcade', relaxed: false } as const;
const board = ({ game }: Page) =>
  game.mode === 'class' ? standingOf(game) : { scores: scoresOf(game), turn: game.guesser };

describe('Arcade', () => {
  test('a pause covers the word, stops the clock and takes no guess', async () => {
    const { device, page } = await playing(TIMED);
    device.uptime += 1500;
    await page.do({ type: 'clock', command: 'pause' });
    device.uptime += 600_000;
    await page.hit();
    expect([page.frame.tiles, page.game.round.moves, page.said.at(-1)]).toEqual([[], [], 'Paused']);
    await page.do({ type: 'clock', command: 'resume' });
    expect(page.frame.round?.clock).toMatchObject({ remainingMs: ARCADE.bar.start - 1500, running: true });
  });

  test('a reload comes back paused, with the time that was left', async () => {
    const { device, page } = await playing(TIMED);
    device.uptime += 7000;
    await page.do({ type: 'clock', command: 'tick' });
    expect((await device.visit()).frame.round).toMatchObject({
      paused: true,
      clock: { remainingMs: ARCADE.bar.start - 7000 },
    });
  });

  test('a guess after the bar has emptied is too late, and the run is ranked once', async () => {
    const { device, page } = await playing(TIMED);
    await page.winWords(2);
    await page.next();
    device.uptime += ARCADE.bar.start;
    await page.win();
    expect(page.said.at(-1)).toMatch(/^Time is up! The word was/);
    expect(topTen(page.state.scores, 'arcade').map(([, { words }]) => words)).toEqual([2]);
    expect((await page.next()).game).toMatchObject({ run: { words: 0, time: ARCADE.bar.start } });
  });

  test('house rules do not reach it', async () => {
    const { page } = await playing(TIMED, { rules: { ...CLASSIC, oneShot: true } });
    await page.win();
    expect(Object.values(page.state.scores)).toMatchObject([{ table: 'arcade', words: 1 }]);
  });
});

describe('Daily', () => {
  test('everybody has the same word and rules, whatever their settings', async () => {
    const one = await playing(DAILY);
    const other = await playing(DAILY, { category: 'food', level: 'hard', rules: { ...CLASSIC, lives: 12 } });
    expect(other.page.game).toEqual(one.page.game);
  });

  test('it is played once a day, even after flying west', async () => {
    const { device, page } = await playing(DAILY);
    const { id } = page.game;
    await page.lose();
    expect((await page.next()).frame.screen).toBe('over');
    device.passDays(-1);
    expect((await page.open(DAILY)).game.id).toBe(id);
    device.passDays(2);
    expect((await page.next()).game).toMatchObject({ id: 'daily-en-2027-01-16', round: { moves: [] } });
  });

  test('a round that ends after midnight counts for the day it began', async () => {
    const { device, page } = await playing(DAILY);
    await page.miss();
    device.passDays(1);
    await (await page.open(DAILY)).win();
    await page.winWords(1);
    expect(dailyStreak(page.state.progress['days/en'] ?? [], dayOf(device.now))).toBe(2);
  });

  test('a tab left on the menu does not deal it again', async () => {
    const device = new Device();
    const [page, stale] = [await device.visit(), await device.visit()];
    await (await page.open(DAILY)).lose();
    expect((await stale.open(DAILY)).view.outcome).toBe('lost');
  });

  test('a tab left in the round cannot win what another has lost, and is told so', async () => {
    const { device, page } = await playing(DAILY);
    const stale = await device.visit();
    await page.lose();
    await stale.win();
    expect(stale.said.at(-1)).toMatch(/^The crow wins!/);
    expect([await stale.stats(), (await device.visit()).state.progress]).toMatchObject([{ played: 1, won: 0 }, {}]);
  });

  test('a tab left on yesterday’s word does not deal today’s again', async () => {
    const { device, page } = await playing(DAILY);
    await page.win();
    const stale = await device.visit();
    device.passDays(1);
    await (await page.next()).lose();
    expect((await stale.next()).view.outcome).toBe('lost');
  });
});

describe('Evil', () => {
  test('its count falls, and its replies stand after a reload', async () => {
    const { device, page } = await playing({ mode: 'evil', level: 'hard' });
    const left = () => (page.game.mode === 'evil' ? page.game.wordsLeft : 0);
    const first = left();
    await page.type('eai');
    expect(left()).toBeLessThan(first);
    expect((await (await device.visit()).type('o')).view.verdicts).toMatchObject(page.view.verdicts);
  });

  test('a save whose word the dictionary lacks can still be won', async () => {
    const { device, page } = await playing({ mode: 'evil', level: 'easy' });
    const round = { ...page.game.round, word: 'qqqzzzxxxj', moves: [{ type: 'guess', key: 'q' } as const] };
    device.rewrite('live/games/evil-easy', { round });
    expect((await (await device.visit()).type('zxj')).view).toMatchObject({ outcome: 'won', misses: 0 });
  });
});

describe('together', () => {
  test('two players swap, and the match keeps score', async () => {
    const { page } = await playing({ mode: 'match', entry: { word: 'piano' } });
    await page.win();
    await page.open({ mode: 'match', entry: { word: 'żółw' } });
    expect(board(page)).toEqual({ scores: [0, 1], turn: 0 });
    expect(board(await page.win()).scores).toEqual([1, 1]);
    await page.open({ mode: 'match', entry: { word: 'harp' }, anew: true });
    expect(board(page).scores).toEqual([0, 0]);
  });

  test('a teacher takes back the letter that lost the word, even after a reload', async () => {
    const { device, page } = await playing({ mode: 'class', list: 'pets', teams: 4, picture: 'snowman' });
    await page.lose();
    const later = await (await device.visit()).move('undo');
    expect([later.frame.screen, later.view.lives, board(later).turn]).toEqual(['play', 1, 1]);
    await later.win();
    const { scores } = board(later);
    expect((await later.next()).game).toMatchObject({ missed: [], scores, picture: 'snowman', list: 'pets' });
  });

  test('outside the classroom nothing is taken back', async () => {
    const { page } = await playing();
    expect((await (await page.miss()).move('undo')).view.lives).toBe(5);
  });
});

describe('a link', () => {
  const shared = { name: 'Week 3', entries: [{ word: 'maçã' }], language: 'pt_BR', strict: false, picture: 'snowman' };
  const link = `https://example.org/#${makeFragment({ ...shared, rules: { ...CLASSIC, lives: 9 } })}`;

  test('plays by the sender’s rules, resumes when opened again, and leaves the round in progress', async () => {
    const { page } = await playing();
    const { game } = await page.miss();
    await openLink(page.app, link);
    await page.miss();
    await openLink(page.app, link);
    expect([page.word, page.view.lives, page.frame.picture]).toEqual(['maçã', 8, 'snowman']);
    expect((await page.open()).game).toEqual(game);
  });

  test('leaves a list whose language Intl can name', async () => {
    const page = await new Device().visit();
    await openLink(page.app, link);
    expect(await loadLists(page.saves)).toMatchObject([{ language: 'pt', visiting: true }]);
  });

  test('that was cut says so and changes nothing', async () => {
    const { page } = await playing();
    const { game } = page;
    await openLink(page.app, link.slice(0, -5));
    expect([page.state.fault?.type, page.game]).toEqual(['cut', game]);
  });
});

test('in a lesson a pack’s clue is the teacher’s to show, at any level, and her own list’s is shown', async () => {
  for (const level of ['easy', 'hard']) {
    const { page } = await playing({ mode: 'class', teams: 2 }, { level });
    expect(page.frame.round.clue).toBeUndefined();
    expect((await page.move('clue')).frame.round.clue).toBe(page.game.clue);
    expect([page.view.lives, page.frame.round.clue.length > 0]).toEqual([6, true]);
  }
  expect((await playing({ mode: 'class', teams: 2, list: 'pets' })).page.frame.round.clue).toMatch(/^Clue/);
});

test('from the Journey’s second land the clue costs a life, but never the last', async () => {
  const { page } = await playing({ mode: 'journey', stop: 0 });
  expect(page.frame.round.clue).toBeTruthy();
  await page.open({ mode: 'journey', stop: 10 });
  expect([page.frame.round.clue, page.frame.round.prices.clue.said]).toEqual([undefined, 'Costs a life.']);
  await page.move('clue');
  expect([page.frame.round.clue, page.view.lives, page.view.misses]).toEqual([page.game.clue, 11, 0]);
  expect(page.said.at(-1)).toMatch(/11 lives left/);
  await (await page.win()).next();
  while (page.view.lives > 1) await page.miss();
  expect([page.frame.round.offers.clue, (await page.move('clue')).view.lives]).toEqual([false, 1]);
});
