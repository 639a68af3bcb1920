import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tuneFor } from '../../src/app/present/sounds';
import { alphabetFor, LANGUAGE_CODES } from '../../src/content/languages';
import { loadPack } from '../../src/content/packs';
import { isOver, isWon } from '../../src/core/game';
import { pick, seeded } from '../../src/core/random';
import { hiddenKeys, newRound, replays, stateOf } from '../../src/core/round';
import { CLASSIC } from '../../src/core/rules';
import { dealWord, dodged } from '../../src/modes/journey/deal';
import { LIVES, STOPS, STOPS_IN_ROAD, starsFor, stopAt, TWISTS } from '../../src/modes/journey/road';
import { barredKeys, carried, coveredOf, goesOn, perchOf, playJourney } from '../../src/modes/journey/rules';
import { MemoryStorage } from '../app/memory';
import { Device, playing } from '../app/page';

const ALL = Array.from({ length: STOPS }, (_, stop) => stop);
const stopWith = (twist) => ALL.find((stop) => stopAt(stop).twist === twist);
const guess = (key) => ({ type: 'guess', key });
const gameOf = (twist, word, more = {}, language = 'en') => ({
  mode: 'journey',
  id: 'a',
  stop: stopWith(twist),
  place: 0,
  round: newRound(word, alphabetFor(language), { ...CLASSIC, lives: LIVES }),
  ...more,
});
const after = (game, keys) => [...keys].reduce((held, key) => playJourney(held, guess(key)).game, game);
const starsOn = (page) => page.state.progress['journey/stars'];
const MAP = { type: 'return', slot: 'map/journey' };

async function winWord(page) {
  while (page.frame.screen === 'play')
    await page.type(
      hiddenKeys(stateOf(page.game.round))
        .filter((key) => !barredKeys(page.game).includes(key))
        .slice(0, 1),
    );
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

describe('a twist', () => {
  test('golden: the key gives back one life that was lost, by a guess or a solve', () => {
    const game = gameOf('golden', 'planet', { golden: 'p' });
    expect(stateOf(after(game, 'zxp').round).lives).toBe(LIVES - 1);
    expect(stateOf(after(game, 'pz').round).lives).toBe(LIVES - 1);
    expect(stateOf(after({ ...game, golden: 'q' }, 'zq').round).lives).toBe(LIVES - 2);
    expect(stateOf(playJourney(after(game, 'z'), { type: 'solve', text: 'planet' }).game.round).lives).toBe(LIVES);
  });

  test('vowels: a third is refused at no cost, and the rest open after the last consonant', () => {
    const game = after(gameOf('vowels', 'banjo'), 'ei');
    expect(playJourney(game, guess('a'))).toEqual({ game, events: [{ type: 'refused', reason: 'barred' }] });
    expect(isOver(after(game, 'bn'))).toBe(false);
    expect(stateOf(after(game, 'bnj').round)).toMatchObject({ outcome: 'won', lives: LIVES - 2 });
    expect(barredKeys(after(gameOf('vowels', 'чайник', {}, 'ru'), 'ое'))).toEqual([...'аиуыэюя']);
  });

  test('perch: the crow bars one row, moves on, and keeps off the last letters', () => {
    const game = gameOf('perch', 'mask');
    expect(barredKeys(game).join('')).toBe('asdfghjkl');
    expect(barredKeys(after(game, 'q')).join('')).toBe('zxcvbnm');
    expect(perchOf(after(game, 'mqk'))).toBeUndefined();
    expect(barredKeys({ ...game, alphabetical: true }).join('')).toBe('jklmnopqr');
  });

  test('carry: the last word’s letters are open or ruled out, and two are left to find', () => {
    const [before, next] = ['planet', 'plant'].map((word) => gameOf('carry', word).round);
    const game = { ...gameOf('carry', 'plant'), ...carried(next, before) };
    expect([hiddenKeys(stateOf(game.round)), game.ruledOut]).toEqual([['n', 't'], ['e']]);
    expect(playJourney(game, guess('e')).game).toBe(game);
  });

  test('covered: each hit uncovers more, and all before the last letter', () => {
    const covered = ['', 'z', 'h', 'ho', 'hors'].map((keys) => coveredOf(after(gameOf('covered', 'horse'), keys)));
    expect(covered.map((share) => Math.round(share * 100))).toEqual([85, 85, 60, 35, 0]);
  });

  test('leaves no help to ask for', () => {
    const game = gameOf('pair', 'cat, dog');
    for (const type of ['hint', 'clue']) expect(playJourney(game, { type }).game).toBe(game);
  });

  test.each(LANGUAGE_CODES)('never makes a word unwinnable in %s', async (language) => {
    const pack = await loadPack(language);
    const stops = TWISTS.map((twist) => ALL.filter((stop) => stopAt(stop).twist === twist));
    const winnable = fc.property(
      fc.nat(),
      fc.boolean(),
      fc.boolean(),
      fc.nat(3),
      (seed, strict, alphabetical, blunders) => {
        const [random, alphabet] = [seeded(seed), alphabetFor(language, strict)];
        for (const stop of stops.map((some) => pick(some, random))) {
          const next = (previous?) => dealWord(stop, previous, { pack, alphabet, alphabetical, seen: [], random }).game;
          for (let game = next(); game; game = goesOn(game) && next(game)) {
            // After any few guesses, a player who knows the word always has a key that hits.
            for (let turn = 0; !isOver(game); turn++) {
              const open = (keys) => [...keys].filter((key) => !barredKeys(game).includes(key));
              const move = guess(pick(open(turn < blunders ? alphabet.keys : hiddenKeys(stateOf(game.round))), random));
              const round = game.candidates && turn < blunders ? dodged(game, move, random) : game.round;
              game = playJourney({ ...game, round }, move).game;
            }
            expect(isWon(game) && replays(game.round), game.round.word).toBe(true);
          }
        }
      },
    );
    fc.assert(winnable, { seed: 1, numRuns: 6 });
  });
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
    expect([page.game.stop, page.game.place, page.view.lives]).toEqual([0, 0, LIVES]);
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
    expect([page.frame.round.sign, page.game.meaning]).toEqual([{ emoji: '', rival: 'thief', shown: true }, undefined]);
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
  expect([page.frame.screen, page.frame.hat, page.frame.map.hero]).toEqual(['map', 'none', 0]);
  expect(page.frame.map.stops.map(({ open }) => open)).toEqual([true, ...Array(9).fill(false)]);
  const hats = [];
  for (const stop of ALL.slice(0, STOPS_IN_ROAD)) {
    do await clear(page, stop);
    while (!starsOn(page)?.[stop]);
    hats.push(page.frame.hat);
  }
  expect([...new Set(hats)]).toEqual(['none', 'straw', 'archer', 'pirate', 'bobble', 'explorer', 'crown']);
  await page.do({ type: 'return', slot: 'map/journey/6' });
  expect((await device.visit()).frame.map).toMatchObject({ page: 6, stops: [] });
  expect((await page.do({ type: 'return', slot: 'map/journey/12' })).frame.map).toMatchObject({ page: 7, hero: 0 });
  expect((await page.open({ mode: 'daily' })).frame.hat).toBe('crown');
  expect((await page.set({ hat: 'pirate' })).frame.hat).toBe('pirate');
  await page.reset();
  expect([page.frame.hat, page.state.found]).toEqual(['own', {}]);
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
