import { expect, test } from 'vitest';
import { parseResults } from '../../src/homework/result-link';
import { compared } from '../../src/modes/shared/Correction';
import { assignmentOf, handIn, linksOf, pupilAt, spell } from './school';

const asked = async (word, language, more = {}) =>
  (await pupilAt(linksOf(assignmentOf([word], { language, ...more }))[0])).page;

test.each([
  ['en', 'until', 'untill', 'lost'],
  ['en', 'careful', 'carefull', 'lost'],
  ['en', 'potato', 'potatoe', 'lost'],
  ['en', 'February', 'febuary', 'lost'],
  ['en', 'February', ' FEBRUARY ', 'won'],
  ['en', 'don’t', "don't", 'won'],
  ['en', 'don’t', 'dont', 'lost'],
  ['en', 'ice cream', 'icecream', 'lost'],
  ['en', 'How are you?', 'how are you', 'won'],
  ['fr', 'école', 'ecole', 'lost'],
  ['fr', 'école', 'e\u0301cole', 'won'],
  ['de', 'Straße', 'Strasse', 'lost'],
  ['tr', 'ılık', 'ILIK', 'won'],
  ['tr', 'ılık', 'ilik', 'lost'],
  ['el', 'κόσμος', 'κόσμοσ', 'lost'],
  ['ja', 'がっこう', 'かつこう', 'lost'],
  ['ja', 'がっこう', 'がっこう', 'won'],
  ['th', 'บ้าน', 'บาน', 'lost'],
  ['hi', 'किताब', 'कुतीब', 'lost'],
  ['ko', '사과', 'ㅅㄱ', 'lost'],
  ['ko', '한국', '한국', 'won'],
])('in %s, %s spelt as “%s” is %s', async (language, word, typed, outcome) => {
  expect((await spell(await asked(word, language), typed)).view.outcome).toBe(outcome);
});

test('an article that is given may be typed or left out, and no other will do', async () => {
  const outcomes = [];
  for (const typed of ['die Gabel', 'gabel', 'der Gabel'])
    outcomes.push((await spell(await asked('die Gabel', 'de', { givesArticles: true }), typed)).view.outcome);
  expect(outcomes).toEqual(['won', 'won', 'lost']);
});

test('nothing tells its length, and the round’s own Solve cannot pass it', async () => {
  const page = await asked('école', 'fr');
  expect([page.frame.tiles, page.said.join()]).toEqual([[], expect.not.stringMatching(/blank/)]);
  await (await page.type('ecole')).do({ type: 'draft', edit: 'submit' });
  expect((await spell(page, '  ')).view.outcome).toBe('playing');
});

test.each([
  ['el', 'κόσμος', 'ς'],
  ['en', 'R2-D2', '2'],
  ['ko', '한국', undefined],
  ['th', 'บ้าน', undefined],
])('in %s the keys on screen type %s, or there are none', async (language, word, key) => {
  expect((await asked(word, language)).game.keys.join('')).toEqual(key ? expect.stringContaining(key) : '');
});

test.each([
  ['febuary', 'February', 'feb[+r]uary'],
  ['untill', 'until', 'until[l-]'],
  ['seperate', 'separate', 'sep[e-+a]rate'],
  ['บาน', 'บ้าน', '[บ-+บ้]าน'],
])('the correction of %s', (typed, word, shown) => {
  const text = ({ typed, answer }) =>
    typed === answer ? typed : `[${typed ? `${typed}-` : ''}${answer ? `+${answer}` : ''}]`;
  expect(compared(typed, word, { language: 'en' }).map(text).join('')).toBe(shown);
});

test('a slip, and that the word was shown, travel in the result', async () => {
  const page = await asked('until', 'en');
  await spell(await page.do({ type: 'own-move', move: { type: 'show' } }), 'untill');
  expect(parseResults(await handIn(page, 'Sam'))).toMatchObject([{ marks: 'm', slips: [[0, 'untill']] }]);
});
