import { describe, expect, test } from 'vitest';
import { defaults } from '../../src/app/settings';
import { playing } from './page';

describe('a word’s picture', () => {
  test('stands in the scene after the round, and before it only where it is the clue', async () => {
    const shown = async (settings) => {
      const { page } = await playing(undefined, { category: 'countries', level: 'easy', ...settings });
      return [page.frame.round.sign.shown, (await page.win()).frame.round.sign.shown];
    };
    expect(await shown({})).toEqual([false, true]);
    expect(await shown({ language: 'fi' })).toEqual([true, true]);
    expect(await shown({ language: 'fi', level: 'hard' })).toEqual([false, true]);
  });

  test('may be the emoji of an own clue', async () => {
    const { page } = await playing({ mode: 'match', entry: { word: 'dog', clue: '🐕' } });
    expect(page.frame.round).toMatchObject({ sign: { emoji: '🐕', shown: true }, spokenClue: '🐕' });
  });
});

test('the next level is offered once, after five flawless words in a row', async () => {
  const { page } = await playing(undefined, { level: 'easy' });
  const offered = [];
  for (let word = 1; word <= 15; word++) {
    if (word === 3) await page.miss();
    await page.win();
    if (page.state.progress['mastery/easy']?.offeredAfter === page.game.id) offered.push(word);
    await page.next();
  }
  expect(offered).toEqual([8]);
});

test.each(['easy', 'medium', 'hard'])(
  'against %s Evil the same guesses end on ten words in ten games',
  async (level) => {
    const { page } = await playing({ mode: 'evil', level });
    const ends = [];
    for (let game = 0; game < 10; game++) {
      ends.push((await page.type('etaoinshrdlcumwfgypbvkjxqz')).word);
      await page.next();
    }
    expect(new Set(ends).size).toBe(10);
    expect(new Set(ends.map(({ length }) => length)).size).toBeGreaterThan(1);
  },
);

test.each([
  ['nl-BE', 'nl'],
  ['nb-NO', 'no'],
  ['nn', 'no'],
  ['cs', 'cs'],
  ['ja', 'en'],
])('a browser in %s starts with words in %s', (tag, language) => {
  expect(defaults([tag]).language).toBe(language);
});

test('the album gets a word that is won in any mode, whatever the language of the settings', async () => {
  const { page } = await playing({ mode: 'match', entry: { word: 'piano' } });
  await page.win();
  const first = (await (await page.open({ mode: 'first' })).win()).word;
  await (await page.open()).lose();
  await page.set({ language: 'es' });
  await (await page.open({ mode: 'list', list: 'pets' })).win();
  expect(page.state.found).toEqual({ en: ['piano', first, page.word] });
});

test('a missed Daily is played beside today’s, once, and does not mend the streak', async () => {
  const { page } = await playing({ mode: 'daily' });
  const { game: today } = await page.hit();
  await (await page.open({ mode: 'daily', day: today.day - 1 })).win();
  expect([page.game.id, page.state.progress['days/en']]).toEqual(['daily-en-2027-01-14', undefined]);
  expect((await page.next()).frame.screen).toBe('over');
  expect((await page.open({ mode: 'daily' })).game).toEqual(today);
  expect((await page.win()).state.progress['days/en']).toEqual([today.day]);
});
