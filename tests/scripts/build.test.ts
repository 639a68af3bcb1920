import { expect, test } from 'vitest';
import { builtFiles } from '../../scripts/driver/site';
import { en as journey } from '../../src/modes/journey/messages/en';
import { en as list } from '../../src/modes/list/messages/en';

test('no file has a name that GitHub Pages would drop', () => {
  expect([...builtFiles().keys()].filter((name) => /(^|\/)[_.]/.test(name))).toEqual([]);
});

test('the page holds a mode’s card, and not its messages, style or drawings', () => {
  const page = String(builtFiles().get('index.html'));
  expect(page).toContain('Classroom');
  for (const part of [journey.journeyIntro, list.noLists, '.perch', '.calendar', 'bobble'])
    expect(page).not.toContain(part);
});
