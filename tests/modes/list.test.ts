import { describe, expect, test } from 'vitest';
import { saveList } from '../../src/app/list-edits';
import { editionOf } from '../../src/core/deck';
import { CLASSIC } from '../../src/core/rules';
import { gather, hardWords, tabulate } from '../../src/homework/class-results';
import { loadHandIns, receiveResults, removeHandIns } from '../../src/homework/hand-ins';
import { en } from '../../src/homework/messages/en';
import { makeResult, parseResults } from '../../src/homework/result-link';
import { resultsCsv } from '../../src/homework/results-csv';
import { makeFragment } from '../../src/lists/link/fragment';
import { openLink } from '../../src/modes/list/links';
import { milestoneOf, tryOf } from '../../src/modes/list/mode';
import { compared, entriesOf, marksOf, newTry, setsIn } from '../../src/modes/list/rules';
import { MemoryStorage } from '../app/memory';
import { Device, playing } from '../app/page';
import { wordFor } from '../lists/helpers';

const PETS = { mode: 'list', list: 'pets' };
const entriesFor = (words) => words.map((word) => ({ word }));
const many = (count) => Array.from({ length: count }, (_, n) => wordFor(n));
const marks = async (page) => marksOf(tryOf(page.game), (await page.lists())[0].entries);

/** Plays on to the summary, losing the words that are named. Gives what the line above the clue said of each. */
async function playOn(page, ...lost) {
  const seen = [];
  while (page.frame.screen === 'play') {
    seen.push([page.word, milestoneOf(page.game, page.state.messages)]);
    await (lost.includes(page.word) ? page.move('give-up') : page.win());
    await page.next();
  }
  return seen;
}

describe('a try of a list', () => {
  test('deals each word once, and waits at its summary whatever is pressed or opened', async () => {
    const { device, page } = await playing(PETS);
    const seen = await playOn(page, 'hamster');
    expect(seen.map(([word]) => word).sort()).toEqual(['goldfish', 'hamster', 'rabbit']);
    expect(seen.map(([, progress]) => progress)).toEqual([1, 2, 3].map((n) => `pets · Word ${n} of 3`));
    const later = await (await device.visit()).open(PETS);
    expect([later.game, await marks(later)]).toEqual([page.game, 'wlw']);
  });

  test('retries the missed words until all are won, and keeps the first attempts', async () => {
    const { page } = await playing(PETS);
    await playOn(page, 'hamster', 'rabbit');
    await page.open({ ...PETS, onward: 'retry' });
    expect((await playOn(page, 'rabbit')).map(([, progress]) => progress)).toEqual([
      'pets · Retry 1 of 2',
      'pets · Retry 2 of 2',
    ]);
    await page.open({ ...PETS, onward: 'retry' });
    expect([await playOn(page), await marks(page)]).toEqual([[['rabbit', 'pets · Retry 1 of 1']], 'llw']);
    await page.open({ ...PETS, onward: 'anew' });
    expect([tryOf(page.game), page.frame.round.points]).toMatchObject([{ attempt: 2, marks: [] }, 0]);
  });

  test('a word that was won with a hint is marked so', async () => {
    const { page } = await playing(PETS);
    await (await page.move('hint')).win();
    expect(tryOf(page.game).marks).toEqual([[page.word, 'h']]);
  });

  test.each([
    [30, [30]],
    [31, [16, 15]],
    [50, [17, 17, 16]],
    [100, [20, 20, 20, 20, 20]],
  ])('%i words are played in sets of %j', (count, sizes) => {
    const entries = entriesFor(many(count));
    const first = entries.map(({ word }) => [word, 'w']);
    const sets = Array.from({ length: setsIn(entries) }, (_, set) =>
      entriesOf({ ...newTry(''), marks: first, set }, entries),
    );
    expect([sets.map(({ length }) => length), sets.flat()]).toEqual([sizes, entries]);
  });

  test('the next set carries the marks on', async () => {
    const page = await new Device().visit();
    await page.keepList('pets', many(32));
    await playOn(await page.open(PETS), wordFor(0));
    await playOn(await page.open({ ...PETS, onward: 'set' }), wordFor(31));
    expect(await marks(page)).toBe(`l${'w'.repeat(30)}l`);
  });

  test('an edit in mid-try keeps the marks, and the new word is dealt', async () => {
    const { page } = await playing(PETS);
    await (await page.win()).next();
    await page.keepList('pets', ['ferret', 'rabbit', 'hamster', 'goldfish']);
    expect((await playOn(page)).map(([, progress]) => progress)).toEqual([2, 3, 4].map((n) => `pets · Word ${n} of 4`));
    expect(await marks(page)).toBe('wwww');
  });

  test('spelling has one attempt, counts accents, and leaves the guessing try alone', async () => {
    const page = await new Device().visit();
    const list = { name: 'Dictée', language: 'fr', strict: false, rules: CLASSIC, picture: 'balloons' };
    await openLink(page.app, makeFragment({ ...list, spell: true, entries: entriesFor(['école', 'élève']) }));
    await (await page.type(page.word.replace('é', 'e'))).do({ type: 'draft', edit: 'submit' });
    expect(page.view.outcome).toBe('lost');
    expect(compared(page.game.round).filter(({ right }) => !right)).toEqual([
      { answer: 'é', typed: 'e', right: false },
    ]);
    await (await (await page.next()).type(page.word)).do({ type: 'draft', edit: 'submit' });
    const spelt = page.game;
    expect([...(await marks(page))].sort()).toEqual(['l', 'w']);
    await page.open({ mode: 'list', list: spelt.list });
    expect([page.game.round.rules.oneShot, Object.values(page.state.games)[0]]).toEqual([false, spelt]);
  });
});

const WORDS = entriesFor(['rabbit', 'hamster', 'goldfish']);
const result = (pupil, marks, more) => ({
  pupil,
  marks,
  list: 'pets',
  count: 3,
  edition: editionOf(WORDS),
  tryId: '0000000a',
  attempt: 1,
  spell: false,
  ...more,
});
const link = (...parts) => `https://example.org/#${makeResult(result(...parts))}`;

describe('a result link', () => {
  test('of version 1 opens', () => {
    // Links like this are out in the world. It is never regenerated.
    expect(parseResults('#result=1.d3fd79e7M7cwNTWwNLHkNICARE5jTkPOdM5YzoLUkmLOqPzDqwE')).toEqual([
      result('Zoë', 'wlh'),
    ]);
  });

  test('for thirty words is under 300 characters, with the longest names in any script', () => {
    const name = (length) =>
      Array.from({ length }, (_, n) => String.fromCharCode(0x4e00 + ((n * 7919) % 20000))).join('');
    const fragment = makeResult(
      result(name(30), 'wlhwwlwhllwwwlhwlwlwhhwlwwllwh', { count: 30, list: name(80).slice(35), attempt: 12 }),
    );
    expect(fragment.length).toBeLessThan(299);
    expect(parseResults(`#${fragment}`)).toMatchObject([
      { pupil: name(30), marks: 'wlhwwlwhllwwwlhwlwlwhhwlwwllwh', attempt: 12 },
    ]);
  });

  test('says so if it is cut or altered anywhere, or is newer', () => {
    const whole = link('Ana', 'wlw');
    for (let at = whole.indexOf('=') + 2; at < whole.length; at++) {
      const altered = whole.slice(0, at) + (whole[at] === 'a' ? 'b' : 'a') + whole.slice(at + 1);
      expect([parseResults(whole.slice(0, at)), parseResults(altered)]).toEqual([['cut'], ['cut']]);
    }
    expect(parseResults('#result=2.abc')).toEqual(['newer']);
  });
});

describe('the class’s results', () => {
  const gathered = async (page) => gather(await loadHandIns(page.saves), await page.lists());
  const rowsOf = (group) => group.results.map((one) => `${one.pupil} ${tabulate(group).marksOf(one).join('')}`).sort();

  test('come out of a chat: the same one once, two pupils with one name twice, the hardest word first', async () => {
    const { page } = await playing();
    const [ana, other] = [link('Ana', 'wlw'), link('Ana', 'wll', { tryId: '0000000b' })];
    const chat = `[9:01] Ana: ${ana} done\n[9:02] ${ana}.\n> ${other.slice(0, 50)}\n> ${other.slice(50)}\nBen: ${link('Ben', 'www').slice(0, -4)}`;
    expect(await receiveResults(page.app, chat)).toMatchObject({ added: 2, known: 1, cut: 1 });
    expect(await receiveResults(page.app, chat)).toMatchObject({ added: 0, known: 3 });
    const [group] = await gathered(page);
    expect([group.list.id, rowsOf(group)]).toEqual(['pets', ['Ana llw', 'Ana lww']]);
    expect(hardWords(tabulate(group).columns).map(({ word }) => word)).toEqual(['hamster', 'goldfish']);
    await removeHandIns(page.app, group.results.slice(1));
    expect(await loadHandIns(page.saves)).toEqual(group.results.slice(0, 1));
  });

  test('a try that is handed in again with more words takes its own place, in either order', async () => {
    const { page } = await playing();
    for (const made of ['w', 'wlw', 'wl']) await receiveResults(page.app, link('Ana', made));
    expect(await loadHandIns(page.saves)).toEqual([result('Ana', 'wlw')]);
  });

  test('a try that is handed in again under another name counts once, and shows both', async () => {
    const { page } = await playing();
    for (const name of ['Amy', 'Amy B', 'amy', 'Amy B']) await receiveResults(page.app, link(name, 'wlw'));
    expect(await loadHandIns(page.saves)).toEqual([result('Amy / Amy B', 'wlw')]);
  });

  test('show the words that were played, though the list was edited twice before they came', async () => {
    const { page } = await playing();
    for (const words of [
      ['ferret', 'rabbit'],
      ['rabbit', 'pony'],
    ]) {
      const [base] = await page.lists();
      await saveList(page.app, { ...base, entries: entriesFor(words) }, base);
    }
    const now = { edition: editionOf(entriesFor(['rabbit', 'pony'])), count: 2 };
    await receiveResults(page.app, `${link('Ana', 'wlh')} ${link('Ben', 'ww', now)}`);
    const [group, ...others] = await gathered(page);
    const words = tabulate(group).columns.map(({ entry }) => entry.word);
    expect([others, words, rowsOf(group)]).toEqual([
      [],
      ['hamster', 'goldfish', 'rabbit', 'pony'],
      ['Ana lhw-', 'Ben --ww'],
    ]);
  });

  test('wait for a list that is missing, outlive Reset, and travel in a back-up', async () => {
    const page = await new Device().visit();
    await receiveResults(page.app, link('Ana', 'wlw'));
    await page.reset();
    expect(await gathered(page)).toMatchObject([{ name: 'pets', list: undefined, results: [{ marks: 'wlw' }] }]);
    const other = await new Device(new MemoryStorage(), 'b').visit();
    await other.keepList('mine', ['rabbit', 'hamster', 'goldfish']);
    for (let time = 0; time < 2; time++) await other.restore(await page.backUp());
    expect((await gathered(other)).map((group) => [group.name, rowsOf(group)])).toEqual([['mine', ['Ana lww']]]);
  });

  test('are exported as CSV that runs no formula', async () => {
    const { page } = await playing();
    await receiveResults(page.app, link('=cmd|"x";+1', 'wlh'));
    expect(resultsCsv((await gathered(page))[0], en, 'de-DE')).toContain('"Pupil";"Try";');
    expect(resultsCsv((await gathered(page))[0], en, 'en-GB').split('\r\n')).toEqual([
      '\ufeff"Pupil","Try","Task","Right","Played","With a hint","hamster","goldfish","rabbit"',
      `"'=cmd|""x"";'+1",1,"Guess",2,3,1,0,1,1`,
      '',
    ]);
  });
});
