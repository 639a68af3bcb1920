import { describe, expect, test } from 'vitest';
import { saveList } from '../../src/app/list-edits';
import { seal } from '../../src/app/storage/envelope';
import { alphabetFor } from '../../src/content/languages';
import { loadPack } from '../../src/content/packs';
import { newRound } from '../../src/core/round';
import { CLASSIC } from '../../src/core/rules';
import { deleteList, loadBin, undoDelete } from '../../src/modes/list/bin';
import { dueBy } from '../../src/modes/review/agenda';
import { GRADES, gradeOf } from '../../src/modes/review/met';
import { wordsInMind } from '../../src/modes/review/tuning';
import { dayOf } from '../../src/modes/shared/days';
import { MemoryStorage } from '../app/memory';
import { Device, playing } from '../app/page';

const REVIEW = { mode: 'review' };
const PETS = { mode: 'list', list: 'pets' };
const due = async (page) => dueBy((await page.do({ type: 'menu' })).state, dayOf(page.app.world.date()));
const solve = (page, text = page.word) => page.do({ type: 'move', move: { type: 'solve', text } });

function meeting(source, words, grade = GRADES.good, name = 'a') {
  const at = new Device().now.getTime();
  const note = { source, words: words.map((word) => ({ word })), grade, joins: true, at };
  return new Device(new MemoryStorage({ 'live/met/a': seal(note) }), name);
}

test.each([
  ['a clean Solve', 'g!', GRADES.easy],
  ['a Solve of the last letter', 'garde!', GRADES.good],
  ['one miss', 'zgarden', GRADES.good],
  ['two misses', 'zx!', GRADES.hard],
  ['a hint', '?arden', GRADES.hard],
  ['two hints', '??rden', GRADES.again],
  ['a loss', 'zxqjkv', GRADES.again],
])('the grade of %s', (_, keys, grade) => {
  const others = { '!': { type: 'solve', text: 'garden' }, '?': { type: 'hint' } };
  const moves = [...keys].map((key) => others[key] ?? { type: 'guess', key });
  expect(gradeOf({ ...newRound('garden', alphabetFor('en'), CLASSIC), moves })).toBe(grade);
});

describe('which words come in', () => {
  test('in her own language, only those that she lost, and one win does not make it forget them', async () => {
    const { device, page } = await playing();
    await page.winWords(3);
    await (await page.next()).lose();
    const { word } = page;
    expect(await due(page)).toBe(1);
    expect((await (await page.open(REVIEW)).win()).word).toBe(word);
    expect(await due(page)).toBe(0);
    device.passDays(30);
    expect(await due(page)).toBe(1);
  });

  test.each([
    ['a learner', ['en-GB'], { language: 'de' }, undefined, 1],
    ['an own list', ['en-GB'], {}, PETS, 1],
    ['a Swede who reads the game in English', ['sv-SE'], {}, undefined, 0],
    ['a browser whose language has no words', ['ja'], {}, undefined, 1],
    ['a lesson', ['en-GB'], {}, { mode: 'class', list: 'pets', teams: 2, names: [] }, 0],
  ])('a word that is won, for %s', async (_, languages, settings, start, count) => {
    const device = Object.assign(new Device(), { languages });
    const page = await device.visit(settings);
    await page.keepList('pets', ['rabbit', 'hamster']);
    await (await page.open(start)).win();
    expect(await due(page)).toBe(0);
    device.passDays(10);
    expect(await due(page)).toBe(count);
  });

  test('each player has her own', async () => {
    const page = await meeting('en', ['giraffe'], GRADES.again).visit();
    expect([await due(page), await due(await page.become(await page.addPlayer('Anna')))]).toEqual([1, 0]);
  });
});

describe('how a word is asked', () => {
  test('it is guessed, then asked whole with its article, and after a lapse guessed again', async () => {
    const device = meeting('de', ['Hund']);
    const page = await device.visit();
    const ask = async (days) => {
      device.passDays(days);
      await (await page.do({ type: 'menu' })).open(REVIEW);
      return [page.view.pattern, page.game.round.rules.oneShot, page.frame.round.clue];
    };
    expect(await ask(5)).toEqual(['der ____', false, '🐕 dog']);
    await page.win();
    expect(await ask(90)).toEqual(['___ ____', true, '🐕 dog']);
    expect(page.said.at(-1)).toContain('with its article');
    expect([(await solve(page, 'die Hund')).view.outcome, await due(page)]).toEqual(['lost', 0]);
    expect(await ask(1)).toEqual(['der ____', false, '🐕 dog']);
    expect(page.state.found.de).toEqual(['Hund']);
  });

  test.each([
    ['de', { word: 'die Gabel', clue: 'fork' }, '___ _____', true],
    ['en', { word: 'to run', clue: 'laufen' }, 'to ___', true],
    ['en', { word: 'until' }, '_____', false],
  ])('a known word of a list in %s: %o', async (language, entry, pattern, whole) => {
    const device = meeting('list-own', [entry.word], GRADES.easy);
    const list = { id: 'own', name: 'Own', language, strict: false, givesArticles: true, entries: [entry], at: 1 };
    device.storage.records.set('list/own', seal(list));
    device.passDays(60);
    const page = await (await device.visit()).open(REVIEW);
    expect([page.view.pattern, page.game.round.rules.oneShot]).toEqual([pattern, whole]);
  });
});

test('after a month away a sitting is ten different words, and only a button begins another', async () => {
  const device = meeting(
    'de',
    (await loadPack('de')).slice(0, 300).map(({ word }) => word),
  );
  device.passDays(30);
  const page = await device.visit();
  expect(await due(page)).toBe(300);
  const words = [(await (await page.open(REVIEW)).win()).word];
  for (let turn = 0; turn < 12; turn++)
    words.push(((await (await page.next())[turn === 0 ? 'lose' : 'win']()) ?? page).word);
  expect([new Set(words).size, page.game.sitting, await due(page)]).toMatchObject([
    10,
    { nth: 10, of: 10, won: 8 },
    290,
  ]);
  expect((await page.open(REVIEW)).game.sitting).toMatchObject({ nth: 1, of: 10, won: 0 });
});

test('a list’s words follow its edits, its deletion and its return', async () => {
  const { device, page } = await playing(PETS);
  await page.winWords(3);
  device.passDays(10);
  expect(await due(page)).toBe(3);
  await page.editList('pets', ([, ...others]) => others.map((entry) => ({ ...entry, clue: 'mended' })));
  expect([await due(page), (await page.open(REVIEW)).game.clue]).toEqual([2, 'mended']);
  await deleteList(page.app, 'pets');
  expect(await due(page)).toBe(0);
  await undoDelete(page.app, (await loadBin(page.saves))[0]);
  expect(await due(page)).toBe(2);
});

test('two entries with one word are two words', async () => {
  const page = await new Device().visit();
  const entries = [
    { word: 'bark', note: '(n.)', clue: 'of a tree' },
    { word: 'bark', note: '(v.)', clue: 'of a dog' },
  ];
  await saveList(page.app, { id: 'pets', name: 'pets', language: 'en', strict: false, entries, at: 1 });
  await (await page.open(PETS)).lose();
  await (await page.next()).lose();
  expect(await due(page)).toBe(2);
});

test('two devices merge to the words of both, and an older back-up undoes no review', async () => {
  const a = await meeting('en', ['giraffe', 'penguin'], GRADES.again).visit();
  const b = await meeting('de', ['Hund'], GRADES.again, 'b').visit();
  const older = await a.backUp();
  await (await a.open(REVIEW)).win();
  for (const [to, from] of [
    [a, b],
    [b, a],
  ])
    await to.restore(await (await from.do({ type: 'menu' })).backUp());
  await a.restore(older);
  expect([await due(a), await due(b)]).toEqual([2, 2]);
});

test('the menu and a deal read as many records with 2,000 words as with 200', async () => {
  const pack = await loadPack('en');
  const recordsRead = async (size) => {
    const device = meeting(
      'en',
      pack.slice(0, size).map(({ word }) => word),
      GRADES.again,
    );
    await device.visit();
    const read = device.storage.read.bind(device.storage);
    let count = 0;
    device.storage.read = async (...range) => {
      const found = await read(...range);
      count += found.length;
      return found;
    };
    await (await (await (await device.visit()).open(REVIEW)).win()).next();
    return count;
  };
  expect(await recordsRead(2000)).toBe(await recordsRead(200));
});

test.each(['exponential', 'power'])(
  'a learner with %s forgetting keeps more of 300 words than by lot',
  (forgetting) => {
    expect(wordsInMind('review', 300, forgetting, 1).likely).toBeGreaterThan(
      wordsInMind('lot', 300, forgetting, 1).likely,
    );
  },
);
