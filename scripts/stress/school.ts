// The players and the homework that the loads begin with.
import { readFileSync } from 'node:fs';
import { profileRecord, UNNAMED } from '../../src/app/players';
import { seal } from '../../src/app/storage/envelope';
import { FIRST_PLAYER } from '../../src/app/storage/keys';
import { CLASSIC } from '../../src/core/rules';
import type { HandIn } from '../../src/homework/marks';
import { makeResult } from '../../src/homework/result-link';
import { makeFragment } from '../../src/lists/link/fragment';
import type { Player } from '../driver/player';

/** By name. Theo is a child. */
export const IDS = { Ada: FIRST_PLAYER, Ben: 'ben', Cleo: 'cleo', Theo: 'theo' };

export const PROFILES = Object.fromEntries(
  Object.entries(IDS).map(([name, id]) => {
    const [key, profile] = profileRecord({
      ...UNNAMED,
      id,
      name,
      tokens: [id],
      ...(name === 'Theo' && { kind: 'first' }),
    });
    return [key, seal({ ...profile, turn: Number(id === FIRST_PLAYER) })];
  }),
);

const SET = { id: '0000cafe', date: '2027-01-15', className: '7A' };

export const HOMEWORK = { ...SET, revision: 0, places: 3, dropped: [], from: 0 };

export function homeworkLink(spell: boolean): string {
  const entries = ['seq', 'esq', 'qes'].map((word) => ({ word, clue: 'three letters' }));
  const homework = { ...HOMEWORK, id: spell ? SET.id : '0000beef' };
  return makeFragment({
    name: 'Week 3',
    entries,
    language: 'en',
    strict: false,
    rules: CLASSIC,
    picture: 'balloons',
    spell,
    homework,
  });
}

export function resultOf(pupil: string, tryId: string): HandIn {
  const slips: HandIn['slips'] = [[1, 'eqs']];
  return {
    pupil,
    tryId,
    assignment: SET,
    list: 'Week 3',
    count: 3,
    edition: '00000000',
    attempt: 1,
    spell: true,
    marks: 'wlh',
    slips,
  };
}

export const CHALLENGE: string = JSON.parse(readFileSync('tests/fixtures/formats/challenge-1.json', 'utf8')).link;

export const LINKS = [homeworkLink(false), homeworkLink(true), makeResult(resultOf('Sam', '00000001')), CHALLENGE];

/** The id of the player that a tab is seated at. */
export function seatOf({ page }: Player): Promise<string | null> {
  return page.evaluate(() => sessionStorage.getItem(`hangman:${new URL('.', location.href).pathname}player`));
}

/** From the menu, in any language, through the gate of a child's. Leaves Players open. */
export async function openPlayers(player: Player): Promise<void> {
  const { page } = player;
  await page.locator('.who').press('Enter');
  await player.finds('body:not([data-busy]) .company');
  if ((await page.locator('.layout[data-kind]').count()) === 0) return;
  await page.locator('dialog footer button').press('Enter');
  const [a, b] = (await page.locator('.gate').innerText()).match(/\d/g) ?? [];
  await page.locator('.gate input').fill(String(Number(a) * Number(b)));
  await page.keyboard.press('Enter');
  await page.locator('.gate').waitFor({ state: 'detached' });
}

/** From the menu to that of the player of this name, or of the one who is this far through them. */
export async function handOver(player: Player, to: string | number): Promise<void> {
  await openPlayers(player);
  const people = player.page.locator('.person');
  const chosen =
    typeof to === 'string' ? people.filter({ hasText: to }) : people.nth(Math.floor(to * (await people.count())));
  await chosen.press('Enter');
  await player.finds('body:not([data-busy]):not(:has(dialog[open]))');
}
