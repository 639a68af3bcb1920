import { describe, expect, test } from 'vitest';
import { keepList } from '../../src/app/list-edits';
import { guardedLists } from '../../src/app/others';
import { seeded } from '../../src/core/random';
import { CLASSIC } from '../../src/core/rules';
import { saveAssignment } from '../../src/homework/assignments';
import { corrected } from '../../src/homework/corrections';
import { loadHandIns, receiveResults } from '../../src/homework/hand-ins';
import { linkTo } from '../../src/homework/links';
import { markOf } from '../../src/homework/marks';
import { loadGradebook, registerOf } from '../../src/homework/register';
import { parseResults } from '../../src/homework/result-link';
import { deleteList } from '../../src/modes/list/bin';
import { isDone, openLink } from '../../src/modes/list/links';
import { Device } from '../app/page';
import { wordFor } from '../lists/helpers';
import { assignmentOf, entriesFor, handIn, linksOf, pupilAt, spell, spellOn } from './school';

const WORDS = ['untill', 'friend', 'because', 'people', 'island'];
const [LINK] = linksOf(assignmentOf(WORDS));
const many = (count) => Array.from({ length: count }, (_, n) => wordFor(n));

/** The marks that the teacher sees, by pupil and try. */
async function marked(assignment, ...results) {
  const page = await new Device().visit();
  await saveAssignment(page.app, assignment, { id: 'none', facts: {} });
  await receiveResults(page.app, results.join(' '));
  const book = await loadGradebook(page.saves);
  const { pupils } = registerOf(book, book.classes[0], 'en');
  return Object.fromEntries(
    pupils.map(({ name, tries }) => [name, tries.get(assignment.id).map(({ marks }) => marks.join(''))]),
  );
}

test.each([
  ['wwhl', 4, { right: 2, of: 4, hinted: 1, unplayed: 0, shown: 0 }],
  ['w'.repeat(23), 45, { right: 23, of: 45, hinted: 0, unplayed: 22, shown: 0 }],
  ['sxm-w', 5, { right: 2, of: 4, hinted: 0, unplayed: 1, shown: 2 }],
])('the mark of %s in %i places', (marks, places, mark) => {
  expect(markOf(marks, places)).toEqual(mark);
});

describe('a correction', () => {
  const before = assignmentOf(WORDS);
  const after = corrected(before, entriesFor(['garden', 'until', 'friend', 'because', 'people']));

  test('keeps the place of a respelt word, and gives no place to another word', () => {
    expect(after).toMatchObject({
      id: before.id,
      revision: 1,
      dropped: [4],
      entries: entriesFor(['until', ...WORDS.slice(1), 'garden']),
    });
    expect(corrected(before, entriesFor(WORDS.toReversed()))).toBe(before);
    expect(corrected(before, entriesFor(['friend', 'comet', 'orbit', 'moon', 'star']))).toBeUndefined();
  });

  test('leaves a finished try out of the words that were set for it, and pardons the right spelling', async () => {
    const { page } = await pupilAt(LINK);
    await spellOn(page, { untill: 'until', people: 'peeple' });
    expect(await marked(before, await handIn(page, 'Sam'))).toEqual({ Sam: ['lwwlw'] });
    expect(await marked(after, await handIn(page, 'Sam'))).toEqual({ Sam: ['wwwlx'] });
  });

  test.each([0, 1, 2, 3, 4, 5])(
    'opened after %i words goes on in the same try, and the older link does not undo it',
    async (done) => {
      const { page } = await pupilAt(LINK);
      const { id } = page.game.turn.listTry;
      await spellOn(page, { untill: 'until' }, done);
      for (const link of [...linksOf(after), LINK]) await openLink(page.app, link);
      await spellOn(page);
      expect([(await page.lists()).length, page.game.turn.listTry.id, page.state.fault]).toEqual([1, id, undefined]);
      expect(await marked(after, await handIn(page, 'Sam'))).toEqual({ Sam: ['wwwwxw'] });
    },
  );
});

describe('a long list', () => {
  const random = seeded(3);
  const clue = () => Array.from({ length: 14 }, () => wordFor(Math.floor(random() * 1e6))).join(' ');
  const long = assignmentOf([], { entries: many(45).map((word) => ({ word, clue: clue() })) });
  const parts = linksOf(long);
  const finish = async (page) => {
    await spellOn(page);
    await spellOn(
      await page.open({
        mode: 'list',
        list: page.game.list,
        spell: true,
        onward: page.game.wordsToCome ? 'set' : undefined,
      }),
    );
  };

  test('goes out in parts that no app cuts, and that make one try in any order', async () => {
    expect([parts.length > 1, parts.every(({ length }) => length <= 2000)]).toEqual([true, true]);
    const { page } = await pupilAt(parts.at(-1));
    await finish(page);
    expect(parseResults(await handIn(page, 'Sam'))).toMatchObject([
      { count: 45, marks: expect.stringMatching(/^-+w+$/) },
    ]);
    for (const part of parts.slice(0, -1)) {
      expect(await isDone(page.app, part)).toBe(false);
      await openLink(page.app, part);
      expect([page.frame.screen, page.game.turn.listTry.attempt]).toEqual(['play', 1]);
      await finish(page);
    }
    expect(await marked(long, await handIn(page, 'Sam'))).toEqual({ Sam: ['w'.repeat(45)] });
  });

  test('adds up to one result where its parts were played on different devices', async () => {
    const results = [];
    for (const [nth, part] of parts.entries()) {
      const { page } = await pupilAt(part, `p${nth}`);
      await finish(page);
      results.push(await handIn(page, 'Sam'));
    }
    expect(await marked(long, ...results)).toEqual({ Sam: ['w'.repeat(45)] });
  });

  test('that needs a file is played and handed in from the file’s link', async () => {
    const huge = assignmentOf(many(5000));
    expect(linksOf(huge)).toBeUndefined();
    const { page } = await pupilAt(linkTo(huge, { address: '', className: '', rules: CLASSIC, picture: 'gallows' }));
    await spellOn(page);
    const [marks] = (await marked(huge, await handIn(page, 'Sam'))).Sam;
    expect(markOf(marks)).toMatchObject({ right: 20, of: 5000 });
  });
});

describe('on a pupil’s device', () => {
  const attempt = ({ game }) => game.turn.listTry.attempt;

  test.each([
    ['Reset', (page) => page.reset()],
    ['deleting the list', (page) => deleteList(page.app, page.game.list, true)],
  ])('%s does not start the count of tries again', async (_, wipe) => {
    const { page } = await pupilAt(LINK);
    await spellOn(page, {}, 2);
    await wipe(page);
    await openLink(page.app, LINK);
    expect(attempt(page)).toBe(2);
  });

  test('a second player has a first try of her own, and the list is guarded until both have ended', async () => {
    const { page } = await pupilAt(LINK);
    const guarded = async () => (await guardedLists(page.app.world, page.state.players)).size > 0;
    await spellOn(page, {}, 4);
    expect([await guarded(), await isDone(page.app, LINK)]).toEqual([true, false]);
    await spell(page);
    expect([await guarded(), await isDone(page.app, LINK)]).toEqual([false, true]);
    await keepList(page.app, page.game.list);
    await page.become(await page.addPlayer('Ben'));
    await openLink(page.app, LINK);
    expect([attempt(page), page.game.turn.listTry.marks, await guarded()]).toEqual([1, [], true]);
  });

  test('a finished link shows its summary the next day, and a week later begins a new try', async () => {
    const { device, page } = await pupilAt(LINK);
    await spellOn(page);
    const seen = [];
    for (const days of [1, 6]) {
      device.passDays(days);
      await openLink(page.app, LINK);
      seen.push([page.frame.screen, attempt(page)]);
    }
    expect(seen).toEqual([
      ['over', 1],
      ['play', 2],
    ]);
  });

  test('his own result link is not taken in, unless he is the teacher who set it', async () => {
    const { page } = await pupilAt(LINK);
    await spellOn(page);
    const result = await handIn(page, 'Sam');
    await openLink(page.app, result);
    expect([page.state.dialog.about.pupil, await loadHandIns(page.saves)]).toEqual(['Sam', []]);
    await saveAssignment(page.app, assignmentOf(WORDS), { id: 'none', facts: {} });
    await openLink(page.app, result);
    expect(await loadHandIns(page.saves)).toHaveLength(1);
  });
});
