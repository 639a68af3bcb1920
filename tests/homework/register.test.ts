import { describe, expect, test } from 'vitest';
import { editionOf } from '../../src/core/deck';
import { hashOf, hex } from '../../src/core/hash';
import { assignmentRecord, saveAssignment } from '../../src/homework/assignments';
import { classNamed, factOf, loadClasses, rollOf, tellOfClass } from '../../src/homework/classes';
import { loadHandIns, receiveResults, removeHandIns } from '../../src/homework/hand-ins';
import { en } from '../../src/homework/messages/en';
import { doubtIn, namesIn } from '../../src/homework/names';
import { loadGradebook, registerOf } from '../../src/homework/register';
import { makeResult } from '../../src/homework/result-link';
import { assignmentRows, csvOf, hardWords, registerRows, troublesOf, wordsPlayed } from '../../src/homework/tables';
import { MemoryStorage } from '../app/memory';
import { Device } from '../app/page';
import { assignmentOf, entriesFor } from './school';

const WORDS = ['until', 'friend', 'island'];
const A = classNamed('7A', []);
const WEEKS = [1, 2].map((week) =>
  assignmentOf(WORDS, { id: `0000000${week}`, name: `Week ${week}`, date: `2027-01-0${week}` }),
);

function link(pupil, marks, more = {}, { id, date, name } = WEEKS[0]) {
  const tryId = hex(hashOf(JSON.stringify([pupil, id, more])));
  const common = { list: name, count: 3, edition: editionOf(entriesFor(WORDS)), attempt: 1, spell: true };
  return `#${makeResult({ ...common, pupil, marks, tryId, assignment: { id, date, className: '7A' }, ...more })}`;
}

async function teacher(...links) {
  const page = await new Device().visit();
  for (const week of WEEKS) await saveAssignment(page.app, week, A);
  await receiveResults(page.app, links.join('\n'));
  return page;
}

async function register(page, name = '7A') {
  const book = await loadGradebook(page.saves);
  return registerOf(book, classNamed(name, book.classes), 'en');
}

const names = async (page) => (await register(page)).pupils.map(({ name, tries }) => `${name}:${tries.size}`);
const answer = async (page, reply) => tellOfClass(page.app, A, doubtIn(await register(page))[reply]);

test('the register counts first tries, says what else there is to know, and who has not handed in', async () => {
  const page = await teacher(
    link('Ana', 'www', { attempt: 2 }),
    link('Ana', 'wlh'),
    link('Ana', 'sm', {}, WEEKS[1]),
    link('=cmd|"x";+1', 'www', { attempt: 3 }),
  );
  await tellOfClass(page.app, A, { 'pupil/cy': 'Cy' });
  const rows = registerRows(await register(page), en);
  expect(rows.slice(1)).toEqual([
    ['=cmd|"x";+1', 100, 1, 3, 3, 'Try 3', '', '', 'Not handed in'],
    ['Ana', 33, 0, 1, 3, 'With a hint: 1, Later tries: 1', 1, 3, 'Not played: 1, Shown, not heard: 2'],
    ['Cy', '', 2, '', '', 'Not handed in', '', '', 'Not handed in'],
  ]);
  expect(csvOf(rows, 'de-DE')).toContain(`\r\n"'=cmd|""x"";'+1";100;1;3;3;"Try 3";;;`);
});

test('an assignment counts a word as missed once for each pupil, and gathers what they wrote', async () => {
  const slips = [[0, 'untill']];
  const page = await teacher(
    link('Ana', 'lwh', { slips }),
    link('Ana', 'lww', { attempt: 2, slips }),
    link('Ben', 'lww', { slips: [[0, 'Untill']] }),
  );
  const { pupils, columns } = await register(page);
  const words = wordsPlayed(WEEKS[0], pupils);
  expect(words[0]).toMatchObject({ entry: { word: 'until' }, missed: 2, slips: [['untill', 2]] });
  expect(hardWords(words)).toEqual(entriesFor(['until', 'island']));
  expect(assignmentRows(WEEKS[0], pupils, en)[1]).toEqual([
    'Ana',
    1,
    'Spell',
    1,
    3,
    1,
    0,
    0,
    1,
    3,
    'With a hint: island · until → untill',
  ]);
  expect(troublesOf(pupils[0], columns)).toMatchObject([{ entry: { word: 'until' }, times: 2, slips: ['untill'] }]);
});

test('a try that comes again is one result: the fuller, under all its names', async () => {
  const again = (pupil, marks) => link(pupil, marks, { tryId: '0000000a' });
  const page = await teacher(again('Amy', 'w'), again('Amy B', 'wlw'), again('amy', 'wl'));
  expect(await loadHandIns(page.saves)).toMatchObject([{ pupil: 'Amy / Amy B', marks: 'wlw' }]);
});

describe('names', () => {
  test('“sam” and “Sam ” are one, and “Sam B” is offered as him once and for all', async () => {
    const page = await teacher(
      link('sam', 'www'),
      link('Sam ', 'www', { attempt: 2 }),
      link('Sam B', 'wwl', {}, WEEKS[1]),
      link('Sara', 'www'),
    );
    expect([await names(page), doubtIn(await register(page)).names]).toEqual([
      ['Sam:1', 'Sam B:1', 'Sara:1'],
      ['Sam', 'Sam B'],
    ]);
    await answer(page, 'one');
    await receiveResults(page.app, link('SAM', 'www', { attempt: 2 }, WEEKS[1]));
    expect([await names(page), doubtIn(await register(page))]).toEqual([['Sam B:2', 'Sara:1'], undefined]);
  });

  test('two Sams who are kept apart stay apart next week', async () => {
    const [one, other] = [{ who: '0000000a' }, { who: '0000000b' }];
    const page = await teacher(link('Sam', 'www', one), link('Sam', 'lll', other));
    await answer(page, 'two');
    await receiveResults(page.app, [link('Sam', 'llw', other, WEEKS[1]), link('Sam', 'wwl', one, WEEKS[1])].join(' '));
    const now = await register(page);
    expect([
      registerRows(now, en)
        .slice(1)
        .map((row) => row.slice(0, 2)),
      doubtIn(now),
    ]).toEqual([
      [
        ['Sam', 83],
        ['Sam (2)', 17],
      ],
      undefined,
    ]);
  });

  test('a second Mia takes the place that the roll keeps for her', async () => {
    const page = await teacher(link('Mia', 'www', { who: '0000000a' }), link('Mia', 'lll', { who: '0000000b' }));
    await tellOfClass(page.app, A, { 'pupil/mia': 'Mia', 'pupil/mia (2)': 'Mia (2)' });
    await answer(page, 'two');
    expect([await names(page), doubtIn(await register(page))]).toEqual([['Mia:1', 'Mia (2):1'], undefined]);
  });

  test.each([
    ['Sam', 'Brown, Samuel', true],
    ['Zoe', 'Zoë Adams', true],
    ['Sam B', 'Sam C', false],
    ['Pupil 1', 'Pupil 12', false],
    ['Al', 'Alice', false],
  ])('whether %s is offered as %s', async (name, other, offered) => {
    expect(Boolean(doubtIn(await register(await teacher(link(name, 'www'), link(other, 'www')))))).toBe(offered);
  });

  test.each([
    ['1. Ana\r\n2. Ben\n\n', ['Ana', 'Ben']],
    ['Ana, Ben, Cy', ['Ana', 'Ben', 'Cy']],
    ['Brown, Sam\nAdams, Zoë', ['Brown, Sam', 'Adams, Zoë']],
    ['1\tSam\tBrown\tsam@example.org', ['Sam Brown']],
    ['Sam\nSam', ['Sam', 'Sam (2)']],
  ])('a pasted roll: %j', (text, roll) => {
    expect(namesIn(text)).toEqual(roll);
  });
});

describe('results of links that are no assignment', () => {
  const plain = (pupil, list, words = WORDS) =>
    link(pupil, 'wlw', { assignment: undefined, list, edition: editionOf(entriesFor(words)) });
  const tables = async (page) =>
    (await register(page, '')).columns
      .map(({ assignment, results }) => [
        assignment.list,
        assignment.entries[0]?.word,
        ...results.map(({ pupil }) => pupil),
      ])
      .sort();

  test('go to the list whose name they carry, with a table for each of its weeks', async () => {
    const page = await new Device().visit();
    const later = ['comet', 'orbit', 'moon'];
    for (const name of ['7A', '7B']) await page.keepList(name, WORDS);
    await page.editList('7A', () => entriesFor(later));
    await receiveResults(page.app, [plain('Ana', '7A'), plain('Ben', '7B'), plain('Ana', '7A', later)].join(' '));
    expect(await tables(page)).toEqual([
      ['7A', 'comet', 'Ana'],
      ['7A', 'until', 'Ana'],
      ['7B', 'until', 'Ben'],
    ]);
  });

  test('wait for a list that is missing, and outlive Reset', async () => {
    const page = await new Device().visit();
    await receiveResults(page.app, plain('Ana', '7A'));
    await page.reset();
    expect(await tables(page)).toEqual([['', undefined, 'Ana']]);
    await page.keepList('mine', WORDS);
    expect(await tables(page)).toEqual([['mine', 'until', 'Ana']]);
  });
});

test('a class that is put away keeps its late results, and next year’s of its name is another', async () => {
  const page = await teacher();
  await tellOfClass(page.app, A, { away: 'yes' });
  await receiveResults(page.app, link('Ana', 'www'));
  const book = await loadGradebook(page.saves);
  expect([await names(page), registerOf(book, book.classes[0], 'en').pupils.length]).toEqual([[], 1]);
});

test('two devices merge their rolls, results and removals', async () => {
  const a = await teacher(link('Ana', 'www'), link('Ana', 'wwl', {}, WEEKS[1]));
  await tellOfClass(a.app, A, { 'pupil/ana': 'Ana', 'pupil/cy': 'Cy' });
  const b = await new Device(new MemoryStorage(), 'b').visit();
  await receiveResults(b.app, link('Ben', 'lll'));
  expect(await names(b)).toEqual(['Ben:1']);
  await b.restore(await a.backUp());
  await tellOfClass(a.app, A, { 'pupil/cy': '' });
  await tellOfClass(b.app, A, { 'pupil/di': 'Di' });
  const [{ assignment, results }] = (await register(b)).columns;
  await removeHandIns(b.app, results, [assignmentRecord(assignment)]);
  for (const [to, from] of [
    [a, b],
    [b, a],
  ])
    await to.restore(await from.backUp());
  for (const page of [a, b]) {
    const classes = (await loadClasses(page.saves)).map((one) => [factOf(one, 'name'), rollOf(one).sort()]);
    expect([classes, await names(page), (await register(page)).columns.length]).toEqual([
      [['7A', ['Ana', 'Di']]],
      ['Ana:1', 'Ben:1', 'Di:0'],
      1,
    ]);
  }
});
