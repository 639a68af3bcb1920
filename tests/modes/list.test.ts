import { describe, expect, test } from 'vitest';
import { milestoneOf, tryOf } from '../../src/modes/list/mode';
import { entriesOf, newTry, resultOf, setsIn } from '../../src/modes/list/rules';
import { Device, playing } from '../app/page';
import { wordFor } from '../lists/helpers';

const PETS = { mode: 'list', list: 'pets' };
const entriesFor = (words) => words.map((word) => ({ word }));
const many = (count) => Array.from({ length: count }, (_, n) => wordFor(n));
const marks = async (page) => resultOf(tryOf(page.game), (await page.lists())[0], false).marks;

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
});
