import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { changeList } from '../../src/app/list-edits';
import { parseBackup } from '../../src/app/storage/backup';
import { merged, surprisesIn } from '../../src/app/storage/merge';
import { editionOf } from '../../src/core/deck';
import { hashOf, hex } from '../../src/core/hash';
import { loadHandIns, receiveResults, removeHandIns } from '../../src/homework/hand-ins';
import { makeResult } from '../../src/homework/result-link';
import { deleteList, loadBin, undoDelete } from '../../src/modes/list/bin';
import { wordFor } from '../lists/helpers';
import { MemoryStorage } from './memory';
import { Device } from './page';

const LIST = { mode: 'list', list: 'pets' };
const SPELT = { spell: true, lives: 6, picture: 'balloons' };

const add = (word, clue?) => (entries) => [...entries, { word, ...(clue && { clue }) }];
const without = (word) => (entries) => entries.filter((entry) => entry.word !== word);
const clued = (word, clue) => (entries) => entries.map((entry) => (entry.word === word ? { word, clue } : entry));
const wordsOf = async (page) => (await page.lists()).map(({ entries }) => entries.map(({ word }) => word).sort());
const result = (pupil, marks = 'wl', edition = '0123abcd') =>
  `#${makeResult({ pupil, list: 'pets', count: 3, edition, tryId: hex(hashOf(pupil)), attempt: 1, spell: false, marks })}`;

/** Two devices that have the same list. */
async function pair() {
  const devices = [new Device(), new Device(new MemoryStorage(), 'b')];
  const [a, b] = [await devices[0].visit(), await devices[1].visit()];
  await a.keepList('pets', ['cat', 'dog', 'owl']);
  await b.restore(await a.backUp());
  const exchange = async () => {
    const [ofA, ofB] = [await a.backUp(), await b.backUp()];
    await a.restore(ofB);
    await b.restore(ofA);
  };
  return { a, b, devices, exchange };
}

describe('a list on two devices', () => {
  test('gets the words that either added, and loses those that either deleted', async () => {
    const { a, b, exchange } = await pair();
    await a.editList('pets', (entries) => add('hen')(without('cat')(entries)));
    await b.editList('pets', add('pig'));
    await exchange();
    for (const page of [a, b]) expect(await wordsOf(page)).toEqual([['dog', 'hen', 'owl', 'pig']]);
  });

  test('keeps the words of both where neither copy has a history, but not those of an earlier edition', async () => {
    const { a, b, devices, exchange } = await pair();
    const [old, [{ entries }]] = [await a.backUp(), await a.lists()];
    devices[0].rewrite('list/pets', { entries: add('hen')(without('cat')(entries)), editions: [entries], at: 2 });
    devices[1].rewrite('list/pets', { entries: add('pig')(without('cat')(entries)), editions: [entries], at: 3 });
    await a.restore(old);
    await exchange();
    for (const page of [a, b]) expect(await wordsOf(page)).toEqual([['dog', 'hen', 'owl', 'pig']]);
  });

  test('becomes two lists where one word got two clues, and the copy stays deleted', async () => {
    const { a, b, exchange } = await pair();
    await a.editList('pets', clued('cat', 'it purrs'));
    await b.editList('pets', clued('cat', 'it naps'));
    const conflicting = [await a.backUp(), await b.backUp()];
    await exchange();
    const lists = await a.lists();
    expect(lists.map(({ name }) => name).sort()).toEqual(['pets', 'pets (2)']);
    expect(lists.map(({ entries }) => entries[0].clue).sort()).toEqual(['it naps', 'it purrs']);
    expect(await b.lists()).toEqual(lists);
    await deleteList(a.app, lists.find(({ id }) => id !== 'pets').id);
    for (const backup of [...conflicting, await b.backUp()]) await a.restore(backup);
    expect(await a.lists()).toHaveLength(1);
  });

  test('gets a new name for each conflict, which the merge reports', async () => {
    const { a, b, exchange } = await pair();
    for (const [word, name] of [
      ['cat', 'pets (2)'],
      ['dog', 'pets (3)'],
    ]) {
      await a.editList('pets', clued(word, 'one'));
      await b.editList('pets', clued(word, 'another'));
      const backup = parseBackup(await b.backUp(), b.state);
      await a.app.loadModes();
      const writes = await merged(a.app.world, backup);
      expect(surprisesIn(writes, backup, await a.saves.read('list/'))).toEqual({ copies: [name], deleted: [] });
      await exchange();
    }
  });

  test('takes what was chosen in Share, beside the other’s new name', async () => {
    const { a, b, exchange } = await pair();
    await changeList(a.app, 'pets', { sharing: SPELT });
    await b.editList('pets', (entries) => entries, { name: 'Week 1' });
    await exchange();
    for (const page of [a, b]) expect(await page.lists()).toMatchObject([{ name: 'Week 1', sharing: SPELT }]);
  });

  test('stays erased, and waits in the other’s bin, from which Undo brings it to both', async () => {
    const { a, b, exchange } = await pair();
    await b.open(LIST);
    await deleteList(a.app, 'pets', true);
    await exchange();
    for (const page of [a, b]) expect([await page.lists(), page.state.games]).toEqual([[], {}]);
    await undoDelete(b.app, (await loadBin(b.saves))[0]);
    await exchange();
    for (const page of [a, b]) expect(await wordsOf(page)).toEqual([['cat', 'dog', 'owl']]);
  });

  test('outlives its deletion if the other device has added to it', async () => {
    const { a, b, exchange } = await pair();
    await deleteList(a.app, 'pets');
    await b.editList('pets', add('pig'));
    await exchange();
    for (const page of [a, b]) expect(await wordsOf(page)).toEqual([['cat', 'dog', 'owl', 'pig']]);
  });
});

test('a removed result stays removed, until it is pasted again or has grown', async () => {
  const { a, b, exchange } = await pair();
  await receiveResults(a.app, ['Ada', 'Ben', 'Cy'].map((pupil) => result(pupil)).join(' '));
  await exchange();
  await removeHandIns(a.app, await loadHandIns(a.saves));
  await receiveResults(a.app, result('Ben'));
  await receiveResults(b.app, result('Cy', 'wlw'));
  await exchange();
  for (const page of [a, b])
    expect((await loadHandIns(page.saves)).map(({ pupil }) => pupil).sort()).toEqual(['Ben', 'Cy']);
});

test.each([
  ['a list that can be shared', 1500, false],
  ['a longer one with a result', 25_000, true],
])('no number of edits makes %s forget its words', async (_, length, handedIn) => {
  const page = await new Device().visit();
  await page.keepList(
    'pets',
    Array.from({ length }, (_, n) => wordFor(n)),
  );
  await page.app.loadModes();
  const edition = editionOf((await page.lists())[0].entries);
  if (handedIn) await receiveResults(page.app, result('Ada', 'w', edition));
  for (let edit = 0; edit < (handedIn ? 2 : 15); edit++) await page.editList('pets', add(`new${wordFor(edit)}`));
  expect((await page.lists())[0].editions.map(editionOf)).toContain(edition);
});

describe('what has ended stays ended', () => {
  test.each([{ mode: 'play' }, { mode: 'arcade', relaxed: false }])(
    'a lost streak in %j, on either device',
    async (start) => {
      const { a, b, exchange } = await pair();
      await (await a.open(start)).winWords(3);
      const backup = await a.backUp();
      await b.restore(backup);
      await b.open(start);
      await (await a.next()).lose();
      await a.restore(backup);
      await exchange();
      for (const page of [a, b]) expect((await page.open(start)).frame.round.points).toBe(0);
    },
  );

  test('a lesson', async () => {
    const { a } = await pair();
    const backup = await (await a.open({ mode: 'class', teams: 2, list: 'pets' })).backUp();
    await a.do({ type: 'end' });
    await a.restore(backup);
    expect(a.state.games).toEqual({});
  });

  test('but a back-up undoes a reset', async () => {
    const { a } = await pair();
    await (await a.open()).winWords(2);
    const backup = await a.backUp();
    await (await a.next()).lose();
    await a.reset();
    await a.restore(backup);
    expect((await a.open()).game.streak.wins).toBe(2);
  });
});

const STEPS = [
  'add',
  'add',
  'drop',
  'clue',
  'new',
  'delete',
  'share',
  'win',
  'lose',
  'paste',
  'remove',
  'save',
  'restore',
  'restore',
];

test('two devices that edit, play, delete and exchange in any order end the same, with all that was not deleted', async () => {
  const steps = fc.array(fc.tuple(fc.nat(1), fc.constantFrom(...STEPS), fc.nat(99)), { minLength: 10, maxLength: 30 });
  const property = fc.asyncProperty(steps, async (script) => {
    const { a, b, devices, exchange } = await pair();
    // One clock is a day behind, and neither moves, so no merge can lean on the time.
    devices[1].passDays(-1);
    const [typed, dropped, backups] = [new Set(['cat', 'dog', 'owl']), new Set(), [await a.backUp()]];
    const [pupils, removed, changedOn] = [new Set(), new Set(), new Set()];
    let played = 0;
    for (const [turn, [side, step, choice]] of script.entries()) {
      const page = [a, b][side];
      const pick = (some) => some[choice % some.length];
      const [list, word] = [pick(await page.lists()), wordFor(turn)];
      const { word: old } = pick(list?.entries ?? [{}]);
      if (step === 'new' || (step === 'add' && list)) {
        typed.add(word);
        await (step === 'new' ? page.keepList(word, [word]) : page.editList(list.id, add(word)));
      } else if (step === 'drop' && list?.entries.length > 1) {
        dropped.add(old);
        await page.editList(list.id, without(old));
      } else if (step === 'clue' && list) {
        changedOn.add(old);
        await page.editList(list.id, clued(old, word));
      } else if (step === 'delete' && list) {
        for (const entry of list.entries) changedOn.add(entry.word) && dropped.add(entry.word);
        await deleteList(page.app, list.id);
      } else if (step === 'share' && list)
        await changeList(page.app, list.id, { sharing: { ...SPELT, lives: 1 + (choice % 9) } });
      else if (step === 'win' || step === 'lose') {
        await (await page.open())[step]();
        await page.do({ type: 'menu' });
        played += 1;
      } else if (step === 'paste') await receiveResults(page.app, result(word)).then(() => pupils.add(word));
      else if (step === 'remove') {
        const some = (await loadHandIns(page.saves)).slice(0, 1);
        for (const { pupil } of some) removed.add(pupil);
        await removeHandIns(page.app, some);
      } else if (step === 'save') backups.push(await page.backUp());
      else if (step === 'restore') await page.restore(choice % 2 ? pick(backups) : await [b, a][side].backUp());
    }
    await exchange();
    const contentsOf = async (page) => ({
      lists: (await page.lists())
        .toSorted((x, y) => x.id.localeCompare(y.id))
        .map(({ id, name, entries, sharing }) => ({ id, name, entries, sharing })),
      pupils: (await loadHandIns(page.saves)).map(({ pupil }) => pupil).sort(),
      stats: await page.stats(),
      scores: page.state.scores,
      words: page.state.found.en?.toSorted(),
      review: await page.saves.read('own/review/'),
    });
    const once = await contentsOf(a);
    expect(await contentsOf(b)).toEqual(once);
    const words = new Set(once.lists.flatMap(({ entries }) => entries.map(({ word }) => word)));
    expect([...typed].filter((word) => !dropped.has(word) && !words.has(word))).toEqual([]);
    // A deleted word is back only with a list that was kept whole, or if the other device worked on it.
    if (once.lists.every(({ name }) => !name.endsWith(')')) && script.every(([, step]) => step !== 'delete'))
      expect([...dropped].filter((word) => words.has(word) && !changedOn.has(word))).toEqual([]);
    expect(once.pupils).toEqual([...pupils].filter((pupil) => !removed.has(pupil)).sort());
    expect([once.stats.played, a.state.fault, b.state.fault]).toEqual([played, undefined, undefined]);
    await exchange();
    for (const backup of backups) await a.restore(backup);
    expect([await contentsOf(a), await contentsOf(b)]).toEqual([once, once]);
  });
  await fc.assert(property, { numRuns: Number(process.env.MERGES ?? 150), seed: 7 });
}, 600_000);
