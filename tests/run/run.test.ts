import { describe, expect, test } from 'vitest';
import { alphabetFor, LANGUAGE_CODES } from '../../src/content/languages';
import { loadPack } from '../../src/content/packs';
import { isOver } from '../../src/core/game';
import { pick, seeded, shuffled } from '../../src/core/random';
import { hiddenKeys, replays, stateOf, wrongKeys } from '../../src/core/round';
import { CHARM_NAMES } from '../../src/modes/run/charms';
import { deedsIn } from '../../src/modes/run/deeds';
import { LOCKS, unlockedBy } from '../../src/modes/run/feats';
import { keysByFrequency, wordsFor } from '../../src/modes/run/plan';
import { enter, ledgerIn, offerIn, playRun, type RunRound, twistsOf } from '../../src/modes/run/rules';
import { barredKeys } from '../../src/twists/twist';
import { MemoryStorage } from '../app/memory';
import { Device, playing } from '../app/page';
import { buy, door, OWN, playOn, solve, TODAY, winWord } from './player';

const ALL = { bests: { row: 9, hidden: 9, misses: 9, flawless: 9, lands: 4 }, gradesWon: 0, wonWith: [] };

function veteran(name = 'b') {
  return new Device(new MemoryStorage({ 'live/run/deeds': { version: 3, data: ALL } }), name);
}

test('a run crosses four lands, ends in a duel, and its win unlocks charms and a harder run', async () => {
  const { page } = await playing(OWN);
  expect(page.game.run.plan.stock.filter((name) => LOCKS[name])).toEqual([]);
  await playOn(page, 11);
  expect(page.frame.round.title).toMatch(/crow has \d words|Cornered/);
  await playOn(page);
  expect([page.frame.screen, page.frame.own.won, page.game.run.past.length]).toEqual(['ending', true, 12]);
  const total = page.game.run.past.reduce((sum, { points }) => sum + points, 0);
  expect(Object.values(page.state.scores)).toMatchObject([{ table: 'run', points: total, words: 12 }]);
  expect(unlockedBy(deedsIn(page.state))).toEqual(expect.arrayContaining(['frog', 'lens', 'wave']));
  expect([(await page.stats()).played, deedsIn(page.state).gradesWon]).toEqual([12, 1]);
  expect((await page.open({ ...OWN, grade: 5 })).game).toMatchObject({
    step: 0,
    teaches: false,
    run: { plan: { grade: 1 } },
  });
});

test('a land’s score that is not reached ends the run, though every word was won', async () => {
  const { page } = await playing(OWN);
  for (let word = 0; word < 3; word++) {
    await page.move('clue');
    await page.win();
    if (word < 2) await door(await buy(await page.next()));
  }
  expect(page.frame.round.headline).toMatch(/^\d+ short!$/);
  expect((await page.next()).frame).toMatchObject({ screen: 'ending', own: { won: false } });
});

test('a won word gives four lives back, the stall one in place of a charm, and the first door two', async () => {
  const { page } = await playing(OWN);
  for (let miss = 0; miss < 9; miss++) await page.miss();
  await door(await buy(await (await solve(page)).next()));
  expect([page.view.lives, page.game.reward]).toEqual([3 + 4 + 1 + 2, 'lives']);
});

test('each key and Solve pay what they said they would', async () => {
  const page = await (await veteran().visit()).open(OWN);
  await playOn(page, 6);
  const { tiles } = stateOf(page.game.round);
  const key = hiddenKeys(stateOf(page.game.round)).find(
    (one) => tiles.filter((tile) => tile.key === one).length === 1 && !page.frame.round.barred.includes(one),
  );
  const promised = [page.frame.round.aboutKey(key).said];
  promised.push((await page.type(key)).frame.round.prices.solve.said);
  const paid = ledgerIn((await solve(page)).game).payments.map(({ total }) => `pays ${total.toLocaleString('en')}`);
  expect(paid).toEqual(promised);
});

test('a reload at any moment changes no offer, door or reply', async () => {
  const straight = await playOn(await (await veteran().visit()).open(TODAY));
  const device = veteran();
  let page = await (await device.visit()).open(TODAY);
  const reloading = new Proxy({}, { get: (_, name) => page[name] });
  const act = page.constructor.prototype.do;
  const reload = async (...actions) => {
    const { game, frame } = await act.apply(page, actions);
    page = Object.assign(await device.visit(), { do: reload });
    expect([page.game, page.frame.screen]).toEqual([game, frame.screen]);
    return reloading;
  };
  page.do = reload;
  expect(await playOn(reloading)).toEqual(straight);
});

test('a sixth charm needs one given up, and only what is on offer can be taken, once', async () => {
  const page = await (await veteran().visit()).open(OWN);
  const belt = () => page.game.run.belt.map(({ name }) => name);
  for (let word = 0; word < 6; word++) {
    await (await winWord(page)).next();
    await buy(
      page,
      CHARM_NAMES.find((name) => !offerIn(page.game).includes(name)),
    );
    expect(page.frame.screen).toBe('stall');
    const [wanted, other] = offerIn(page.game);
    await buy(await buy(page, wanted), other);
    if (word < 5) await door(page, 1);
  }
  const [before, [sixth]] = [belt(), offerIn(page.game)];
  expect([page.frame.screen, before.length]).toEqual(['stall', 5]);
  await buy(page, sixth, before[2]);
  expect(belt()).toEqual(before.with(2, sixth));
});

test('a tab that has fallen behind takes no second charm and opens no later door', async () => {
  const { device, page } = await playing(OWN);
  await (await winWord(page)).next();
  const [behind, [first, second]] = [await device.visit(), offerIn(page.game)];
  await buy(page, first);
  await buy(behind, second);
  expect(behind.game.run.belt).toEqual([{ name: first, grown: 0 }]);
  await buy(await (await winWord(await door(page))).next());
  expect((await door(behind)).game).toMatchObject({ step: 1, interlude: 'doors' });
});

test('only a first run gives tips, each when it is of use', async () => {
  const { page } = await playing(OWN);
  expect(page.said.at(-1)).toMatch(/A key pays its number/);
  expect((await page.hit()).said.at(-1)).toMatch(/Know it\?/);
  for (let miss = 0; miss < 3; miss++) await page.miss();
  expect(page.said.at(-1)).toMatch(/Stuck\?/);
  await (await (await page.move('give-up')).next()).open(OWN);
  expect(page.said.at(-1)).not.toMatch(/A key pays/);
});

describe('today’s run', () => {
  test('is the same whatever is unlocked or set, and differs by date and language', async () => {
    const settings = {
      strict: true,
      pictured: true,
      level: 'hard',
      category: 'food',
      keyboard: 'alphabetical',
      locale: 'de',
    };
    const plans = async (device, chosen) => (await (await device.visit(chosen)).open(TODAY)).game.run.plan;
    const [plan, tomorrow] = [await plans(new Device()), new Device()];
    tomorrow.passDays(1);
    expect(await plans(veteran(), settings)).toEqual(plan);
    expect(plan.stock.some((name) => LOCKS[name])).toBe(true);
    for (const other of [await plans(tomorrow), await plans(new Device(), { language: 'fr' })])
      expect(other.seed).not.toBe(plan.seed);
  });

  test('has one try, which a flight west or a back-up does not renew, and the next day brings another', async () => {
    const { device, page } = await playing(TODAY);
    const backup = await (await page.type('e')).backUp();
    const { game } = await (await page.move('give-up')).next();
    await page.restore(backup);
    for (const days of [0, -1]) {
      device.passDays(days);
      expect((await (await device.visit()).open(TODAY)).game).toEqual(game);
    }
    device.passDays(2);
    expect((await page.open(TODAY)).game).toMatchObject({ step: 0, run: { plan: { day: game.run.plan.day + 1 } } });
  });

  test('that was begun yesterday is finished first', async () => {
    const { device, page } = await playing(TODAY);
    const { game } = await (await winWord(page)).next();
    device.passDays(1);
    expect((await (await device.visit()).open(TODAY)).game).toEqual(game);
  });

  test('that has ended on one device has ended on the other', async () => {
    const { page } = await playing(TODAY);
    const other = await (await new Device(new MemoryStorage(), 'b').visit()).open(TODAY);
    await playOn(other, 2);
    await (await page.move('give-up')).next();
    await other.restore(await page.backUp());
    expect(other.state.games['run-today-en'].interlude).toBe('ending');
  });
});

test('two devices keep each other’s feats', async () => {
  const { page } = await playing(OWN);
  await page.win();
  const other = await (await new Device(new MemoryStorage(), 'b').visit()).open(OWN);
  await solve(other);
  const [row, hidden] = [deedsIn(page.state).bests.row, deedsIn(other.state).bests.hidden];
  await other.restore(await page.backUp());
  expect(deedsIn(other.state).bests).toMatchObject({ row, hidden });
  expect(Math.min(row, hidden)).toBeGreaterThan(3);
});

test.each(LANGUAGE_CODES)(
  'in %s every word can be won with any five charms, and its save replays',
  async (language) => {
    const [pack, alphabet, random] = [await loadPack(language), alphabetFor(language), seeded(7)];
    for (let seed = 0; seed < 6; seed++) {
      const course = { seed, grade: seed };
      const plan = {
        ...course,
        language,
        stock: CHARM_NAMES,
        keys: keysByFrequency(pack, alphabet),
        words: wordsFor(course, pack),
      };
      const words = plan.words.flat().map(({ word }) => word);
      expect([new Set(words).size, plan.words[11].length > 3]).toEqual([words.length, true]);
      let previous: RunRound | undefined;
      for (let step = 0; step < 12; step++) {
        const belt = shuffled(CHARM_NAMES, random)
          .slice(0, 5)
          .map((name) => ({ name, grown: 1 }));
        const fresh = previous && { ...previous, round: { ...previous.round, spent: 0, moves: [] } };
        let game = { id: 'a', ...enter({ id: 'a', plan, belt, past: [] }, fresh, step % 11 ? seed % 2 : 0, alphabet) };
        for (let turn = 0; !isOver(game); turn++) {
          const [state, barred] = [stateOf(game.round), barredKeys(game.round, twistsOf(game))];
          const keys = (turn === 1 ? wrongKeys(alphabet, state) : hiddenKeys(state)).filter(
            (key) => !barred.includes(key),
          );
          game = playRun(game, { type: 'guess', key: pick(keys, random) }).game;
        }
        const { soFar, points } = ledgerIn(game);
        expect([stateOf(game.round).outcome, replays(game.round), soFar.lives, soFar.hidden]).toEqual([
          'won',
          true,
          stateOf(game.round).lives,
          0,
        ]);
        expect(Number.isInteger(points) && points > 0).toBe(true);
        previous = game;
      }
    }
  },
);
