import { CLASSIC } from '../../src/core/rules';
import { linksTo } from '../../src/homework/links';
import { makeResult } from '../../src/homework/result-link';
import { openLink } from '../../src/modes/list/links';
import { tryOf } from '../../src/modes/list/mode';
import { respelt, resultOf } from '../../src/modes/list/rules';
import { MemoryStorage } from '../app/memory';
import { Device } from '../app/page';

export const entriesFor = (words) => words.map((word) => ({ word }));

export const assignmentOf = (words, more = {}) => ({
  ...{ id: '0000aaaa', list: 'pets', name: 'Week 1', date: '2027-01-15', classId: 'none', spell: true },
  ...{ language: 'en', strict: false, dropped: [], revision: 0, sent: true, changedAt: 1 },
  entries: entriesFor(words),
  ...more,
});

export const linksOf = (assignment) =>
  linksTo(assignment, { address: 'https://example.org/', className: '', rules: CLASSIC, picture: 'balloons' });

export async function pupilAt(link, name = 'p') {
  const device = new Device(new MemoryStorage(), name);
  const page = await device.visit();
  await openLink(page.app, link);
  return { device, page };
}

export const spell = (page, text = page.word) => page.do({ type: 'own-move', move: { type: 'spell', text } });

/** Spells words until a summary, or `most` of them, with these slips. */
export async function spellOn(page, slips = {}, most = Infinity) {
  for (let count = 0; page.frame.screen === 'play' && count < most; count++)
    await (await spell(page, slips[page.word])).next();
}

export async function handIn(page, pupil) {
  const list = (await page.lists()).find(({ id }) => id === page.game.list);
  return `#${makeResult({ ...resultOf(respelt(tryOf(page.game), list), list, Boolean(page.game.spell)), pupil })}`;
}
