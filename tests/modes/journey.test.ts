import { describe, expect, test } from 'vitest';
import { tuneFor } from '../../src/app/present/sounds';
import { alphabetFor, LANGUAGE_CODES } from '../../src/content/languages';
import { loadPack } from '../../src/content/packs';
import { isOver, isWon } from '../../src/core/game';
import { pick, seeded } from '../../src/core/random';
import { hiddenKeys, stateOf } from '../../src/core/round';
import { wearing } from '../../src/modes/journey/art/hats';
import { dealWord } from '../../src/modes/journey/deal';
import { hatOf } from '../../src/modes/journey/look';
import { LIVES, starsFor, stopAt, TWISTS } from '../../src/modes/journey/road';
import { goesOn, playJourney, twistsOf } from '../../src/modes/journey/rules';
import { STOPS, STOPS_IN_ROAD } from '../../src/modes/journey/stars';
import { PICTURES } from '../../src/pictures';
import { dressed } from '../../src/pictures/dressed';
import { barredKeys } from '../../src/twists/twist';
import { MemoryStorage } from '../app/memory';
import { Device, playing } from '../app/page';

const ALL = Array.from({ length: STOPS }, (_, stop) => stop);
const stopWith = (twist) => ALL.find((stop) => stopAt(stop).twist === twist);
const free = (game) =>
  hiddenKeys(stateOf(game.round)).filter((key) => !barredKeys(game.round, twistsOf(game)).includes(key));
const starsOn = (page) => page.state.progress['journey/stars'];
const MAP = { type: 'return', slot: 'map/journey' };

async function winWord(page) {
  while (page.frame.screen === 'play') await page.type(free(page.game).slice(0, 1));
}

async function clear(page, stop) {
  await page.open({ mode: 'journey', stop });
  for (await winWord(page); goesOn(page.game); await winWord(page)) await page.next();
}

describe('the road', () => {
  const road = ALL.slice(0, STOPS_IN_ROAD).map((stop) => stopAt(stop));

  test('has six lands that each end in a duel, and brings in seven twists one at a time', () => {
    expect(new Set(road.map(({ land }) => land)).size).toBe(6);
    expect(ALL.slice(0, 60).filter((stop) => road[stop].twist === 'duel')).toEqual([9, 19, 29, 39, 49, 59]);
    const firsts = TWISTS.map(stopWith).sort((a, b) => a - b);
    expect(firsts.filter((stop, index) => !(stop - (firsts[index - 1] ?? 0) >= 2))).toEqual([]);
  });

  test('has fewer clues and harder words as it goes, and more so on the second walk', () => {
    const share = (from, fits) => {
      const words = ALL.slice(from, from + 20).flatMap((stop) => stopAt(stop).words);
      return words.filter(fits).length / words.length;
    };
    const [clued, easy] = [({ clued }) => clued, ({ level }) => level === 'easy'].map((fits) =>
      [0, 40, 100].map((from) => share(from, fits)),
    );
    for (const shares of [clued, easy]) expect(shares[0] > shares[1] && shares[1] > shares[2]).toBe(true);
  });

  test('gives stars by the lives that were lost', () => {
    expect([0, 4, 5, 8, 9, 11].map(starsFor)).toEqual([3, 3, 2, 2, 1, 1]);
  });
});

test.each(LANGUAGE_CODES)('every kind of stop has words in %s, which one who knows them clears', async (language) => {
  const [pack, alphabet, random] = [await loadPack(language), alphabetFor(language), seeded(1)];
  for (const twist of TWISTS) {
    const stop = pick(
      ALL.filter((some) => stopAt(some).twist === twist),
      random,
    );
    const next = (previous?) =>
      dealWord(stop, previous, { pack, alphabet, alphabetical: false, seen: [], random }).game;
    for (let game = next(); game; game = goesOn(game) && next(game)) {
      // The crow is given no words to dodge among, since nobody can know the word of a duel.
      while (!isOver(game))
        game = playJourney({ ...game, candidates: undefined }, { type: 'guess', key: free(game)[0] }, random).game;
      expect(isWon(game), game.round.word).toBe(true);
    }
  }
});

describe('a stop', () => {
  test('shares its lives among its words, and gives stars only at its end', async () => {
    const { page } = await playing({ mode: 'journey' });
    for (let miss = 0; miss < 5; miss++) await page.miss();
    await (await page.win()).next();
    expect([page.view.lives, page.view.allowance, starsOn(page)]).toEqual([LIVES - 5, LIVES, undefined]);
    await (await (await page.win()).next()).win();
    expect([starsOn(page), page.frame.round.headline]).toEqual([[2], 'Stop cleared!']);
    expect((await page.next()).frame.screen).toBe('over');
  });

  test('that is lost starts again with other words and all its lives', async () => {
    const { page } = await playing({ mode: 'journey' });
    const words = [page.word, (await (await page.win()).next()).word];
    await (await page.move('give-up')).next();
    expect([page.game.stop, page.game.wordIndex, page.view.lives]).toEqual([0, 0, LIVES]);
    expect(words).not.toContain(page.word);
  });

  test('keeps its best stars, here and when a back-up is merged', async () => {
    const { page } = await playing();
    await clear(page, 0);
    await page.open({ mode: 'journey', stop: 0 });
    for (let miss = 0; miss < 9; miss++) await page.miss();
    await clear(page, 0);
    expect(starsOn(page)).toEqual([3]);
    const other = await new Device(new MemoryStorage(), 'b').visit();
    await other.saves.write(new Map([['live/journey/stars', [1, 2]]]));
    await other.restore(await page.backUp());
    expect([starsOn(other), other.state.found]).toEqual([[3, 2], page.state.found]);
  });

  test('that is a duel shows the crow, and tells nothing of a word until the end', async () => {
    const { page } = await playing({ mode: 'journey', stop: 9 }, { language: 'nl' });
    expect([page.frame.own.rival, page.frame.round.sign, page.game.meaning]).toEqual(['thief', undefined, undefined]);
    await page.move('give-up');
    expect(page.game.emoji).toBe((await loadPack('nl')).find(({ word }) => word === page.word).emoji);
  });

  test('of two words puts each in the album, and no loss into the statistics', async () => {
    const { page } = await playing({ mode: 'journey', stop: stopWith('pair') });
    const won = (await page.win()).word.split(', ');
    await (await page.next()).move('give-up');
    expect([won.length, page.state.found.en, (await page.stats()).played]).toEqual([2, won, 0]);
  });
});

test('the whole road gives six hats and an ending, and leads on to a second walk', async () => {
  const device = new Device();
  const page = await device.visit({ language: 'nl' });
  await page.do(MAP);
  expect([page.frame.screen, page.frame.own.hat, page.frame.own.hero]).toEqual(['map', 'none', 0]);
  expect(page.frame.own.stops.map(({ open }) => open)).toEqual([true, ...Array(9).fill(false)]);
  const hats = [];
  for (const stop of ALL.slice(0, STOPS_IN_ROAD)) {
    do await clear(page, stop);
    while (!starsOn(page)?.[stop]);
    hats.push(hatOf(page.state, true));
  }
  expect([...new Set(hats)]).toEqual(['none', 'straw', 'archer', 'pirate', 'bobble', 'explorer', 'crown']);
  await page.do({ type: 'return', slot: 'map/journey/6' });
  expect((await device.visit()).frame.own).toMatchObject({ page: 6, stops: [] });
  expect((await page.do({ type: 'return', slot: 'map/journey/12' })).frame.own).toMatchObject({ page: 7, hero: 0 });
  await page.open({ mode: 'daily' });
  expect(dressed((await device.visit()).frame)).toBe(wearing(PICTURES.gallows, 'crown'));
  expect(dressed((await page.set({ own: { hat: 'pirate' } })).frame)).toBe(wearing(PICTURES.gallows, 'pirate'));
  await page.reset();
  expect([dressed(page.frame), page.state.found]).toEqual([PICTURES.gallows, {}]);
});

test('the menu and the lands have music, and a lesson has none', async () => {
  const page = await new Device().visit();
  const tunes = [tuneFor(page.state)];
  for (const start of [
    { mode: 'journey', stop: 12 },
    { mode: 'class', teams: 2 },
  ])
    tunes.push(tuneFor((await page.open(start)).state));
  tunes.push(tuneFor((await page.do(MAP)).state), tuneFor((await page.set({ music: false })).state));
  expect(tunes).toEqual(['menu', 'forest', undefined, 'farm', undefined]);
});

test('a first letter that is shown does not hide further on', async () => {
  const supply = { pack: await loadPack('ru'), alphabet: alphabetFor('ru'), seen: [], random: seeded(1) };
  for (let deal = 0; deal < 200; deal++) {
    const { word, rules } = dealWord(0, undefined, supply).game.round;
    expect([rules.reveal, word.toLowerCase().lastIndexOf(word[0].toLowerCase())], word).toEqual([1, 0]);
  }
});
