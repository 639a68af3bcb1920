import { expect, test } from 'vitest';
import { CLASSIC } from '../../src/core/rules';
import { playing } from './page';

const secret = (word: string) => ({ mode: 'match', entry: { word } }) as const;

test('each guess is told once, with the pattern and the lives left', async () => {
  const { page } = await playing(secret('a ba'));
  await page.type('azzb');
  expect(page.said).toEqual([
    'blank, space, blank, blank. 6 lives left.',
    'Yes, A 2 times. A, space, blank, A. 6 lives left.',
    'No Z. Head. A, space, blank, A. 5 lives left.',
    'You already tried Z.',
    'You survived! The word was a ba.',
  ]);
});

test('a class hears whose turn it is', async () => {
  const { page } = await playing({ mode: 'class', list: 'pets', teams: 2 });
  expect((await page.miss()).said.at(-1)).toMatch(/5 lives left\. Team 2 to guess\.$/);
});

test('announcements follow the language of the interface', async () => {
  const { page } = await playing(secret('cat'), { locale: 'fr' });
  expect(page.said[0]).toMatch(/6 vies/);
});

test.each([
  ['snowman', false],
  ['balloons', false],
  ['gallows', true],
] as const)('with the %s, at any number of lives, talk of hanging is %s', async (picture, expected) => {
  const { page } = await playing(secret('cat'), { picture });
  await page.win();
  for (let lives = 1; lives <= 12; lives++) {
    await page.set({ rules: { ...CLASSIC, lives } });
    await (await page.open(secret('cat'))).lose();
  }
  const hanging = /hang|hung|gallows|noose|rope|beam|neck|crow|surviv|dead|die/i;
  expect(page.said.some((text) => hanging.test(text))).toBe(expected);
});
