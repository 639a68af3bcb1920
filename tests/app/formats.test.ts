// The samples may never be regenerated: see tests/fixtures/formats/README.md.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadLists } from '../../src/app/storage/lists';
import { viewOf } from '../../src/core/view';
import { loadHandIns, receiveResults } from '../../src/homework/hand-ins';
import { loadGradebook, registerOf } from '../../src/homework/register';
import { readList } from '../../src/lists/read';
import { loadBin, undoDelete } from '../../src/modes/list/bin';
import { loadEdits } from '../../src/modes/list/editor/unsaved-edits';
import { openLink } from '../../src/modes/list/links';
import { tryOf } from '../../src/modes/list/mode';
import { resultOf } from '../../src/modes/list/rules';
import { MemoryStorage } from './memory';
import { Device, type Page } from './page';

const sample = (name: string) => readFileSync(new URL(`../fixtures/formats/${name}`, import.meta.url), 'utf8');

const ROUNDS = {
  arcade: 'p_____ ____ 8 playing',
  class: 'h______ 6 playing',
  'daily-el': 'γ___ 6 playing',
  'daily-en': 'lemon 5 won',
  'evil-hard': '_o___i__ 8 playing',
  'list-link-787ebed4': 'n___ 10 playing',
  'list-pets': 'r_____ 6 playing',
  match: 'ש___ 6 playing',
  play: 'g_____ 4 playing',
  relaxed: 'triangle 8 lost',
};

function roundsOf(page: Page) {
  const rounds = Object.entries(page.state.games).map(([slot, { round }]) => {
    const { pattern, lives, outcome } = viewOf(round);
    return [slot, `${pattern} ${lives} ${outcome}`];
  });
  return Object.fromEntries(rounds);
}

async function expectWhole(page: Page) {
  expect(roundsOf(page)).toEqual(ROUNDS);
  expect(page.state).toMatchObject({
    settings: { level: 'medium', picture: 'balloons', keyboard: 'alphabetical', volume: 0.5 },
    games: {
      play: { streak: { wins: 1, points: 280 } },
      arcade: { run: { words: 2 } },
      match: { scores: [0, 1] },
      class: { fromList: { dealt: ['hamster'], nth: 1, of: 3 } },
      'list-pets': { turn: { name: 'pets', nth: 1, of: 3 } },
    },
    seen: { 'list-pets': ['hamster'] },
    progress: { 'days/en': [45, 46] },
    scores: { a1: { points: 450, initials: 'ADA' }, a4: { points: 280 }, a6: { points: 1190 }, a10: { points: 360 } },
  });
  expect([...(await page.saves.read('own/review/')).keys()]).toEqual(
    ['sharpener', 'triangle'].map((word) => `own/review/en/${word}\n`),
  );
  expect(await page.stats()).toEqual({ played: 11, won: 9, streak: 3, best: 4, misses: [8, 1, 0, 0, 0, 0, 0] });
  expect(await loadLists(page.saves)).toMatchObject([
    { name: 'Semana 3', entries: [{ word: 'canción', clue: 'song' }, { word: 'niño' }], rules: { turns: 12 } },
    { name: 'pets', entries: { length: 3 } },
  ]);
  for (const slot of Object.keys(ROUNDS)) {
    await page.do({ type: 'return', slot }, { type: 'clock', command: 'resume' });
    expect((await page.type(page.game.round.alphabet.keys)).frame.screen).toBe('over');
  }
  expect([page.state.fault, await page.saves.aside()]).toEqual([undefined, []]);
}

describe.each([
  [1, { ruleSet: 'classic', category: 'all' }],
  [2, { ruleSet: 'animals', category: 'food' }],
])('version %i', (version, settings) => {
  test('a save opens whole, where it was left, and every game plays on', async () => {
    const page = await new Device(new MemoryStorage(JSON.parse(sample(`save-${version}.json`))), 'b').visit();
    expect([page.word, page.state.settings]).toMatchObject(['gloves', settings]);
    await expectWhole(page);
  });

  test('a back-up restores whole, and every game plays on', async () => {
    const page = await new Device(new MemoryStorage(), 'b').visit();
    await page.restore(sample(`backup-${version}.json`));
    expect(page.state.settings).toMatchObject(settings);
    await expectWhole(page);
  });
});

describe('a term in version 2', () => {
  const BESTECK = [
    { word: 'die Gabel', note: '-n', clue: 'fork' },
    { word: 'der Löffel', clue: 'spoon' },
    { word: 'das Messer', clue: '=knife' },
  ];
  const RESULTS = [
    { pupil: 'Sam', tryId: '0000abcd', marks: 'wlw', spell: true },
    { pupil: 'Zoë', tryId: '1234abcd', marks: 'wh', spell: true },
  ];

  async function expectTerm(page: Page) {
    expect(roundsOf(page)).toEqual({
      arcade: '__________ 8 playing',
      class: 'der L____l 6 playing',
      first: 't__ 10 playing',
      journey: '___e_ 11 playing',
      'past-daily-en': 'c__c______ 6 playing',
      play: '___ ______ _______ 5 playing',
      'spell-link-e56ac6ee': 'das ______ 1 playing',
    });
    expect(page.state).toMatchObject({
      storedSettings: { hat: 'own', music: false },
      progress: { 'journey/stars': Array(11).fill(3), 'mastery/easy': { flawless: 2 } },
      scores: { a12: { points: 540 }, a9: { points: 480 } },
      found: { en: { length: 34 } },
      games: {
        arcade: {
          run: { powers: { open: 1, sweep: 0 } },
          round: { moves: [{ type: 'rule-out', keys: [...'bdhjnsuwy'] }] },
        },
        class: { names: ['Owls', '', 'Foxes'], missed: ['das Messer'], fromList: { nth: 2, of: 4 } },
        'past-daily-en': { day: 4, tries: [{ day: 3 }] },
      },
    });
    expect(await page.stats()).toMatchObject({ played: 7, won: 5, streak: 4 });
    expect(await loadHandIns(page.saves)).toMatchObject(RESULTS);
    expect((await page.lists())[1]).toMatchObject({ editions: [BESTECK], sharing: { spell: true, lives: 8 } });
    const spelling = page.state.games['spell-link-e56ac6ee'];
    expect([spelling.pupil, resultOf(tryOf(spelling), { entries: BESTECK }, true).marks]).toEqual(['Ada', 'lw']);
    const book = await loadGradebook(page.saves);
    const rows = registerOf(book, book.classes[0], 'en').pupils.map(({ name, tries }) => [
      name,
      ...[...tries.values()].flat().map(({ mark }) => mark),
    ]);
    expect([book.columns.map(({ assignment }) => assignment), rows]).toMatchObject([
      [{ name: 'Besteck', entries: BESTECK }],
      [
        ['Sam', { right: 2, of: 3 }],
        ['Zoë', { right: 1, of: 3, hinted: 1, unplayed: 1 }],
      ],
    ]);
    // The lesson goes on with the two words that it has not had.
    await page.do({ type: 'return', slot: 'class' });
    const words = [(await (await page.win()).next()).word, (await (await page.win()).next()).word];
    expect(words.sort()).toEqual(['der Teller', 'die Gabel']);
    expect([page.state.fault, await page.saves.aside()]).toEqual([undefined, []]);
  }

  test('opens whole, on the map, with its bin and its unsaved edit', async () => {
    const page = await new Device(new MemoryStorage(JSON.parse(sample('save-2-term.json'))), 'b').visit();
    expect(page.frame).toMatchObject({ screen: 'map', own: { page: 1, hero: 1 } });
    await expectTerm(page);
    expect((await loadEdits(page.saves)).get('new')?.edit).toMatchObject({ name: 'Draft', source: 'orbit' });
    await undoDelete(page.app, (await loadBin(page.saves))[0]);
    const { turn, round } = (await page.open({ mode: 'list', list: 'pets' })).game;
    expect([turn.nth, turn.listTry.marks.map(([, mark]) => mark), round.moves.length]).toEqual([2, ['l'], 1]);
  });

  test('is restored whole from its back-up', async () => {
    const page = await new Device(new MemoryStorage(), 'b').visit();
    await page.restore(sample('backup-2-term.json'));
    await expectTerm(page);
  });

  test('has links and an export that still open', async () => {
    const { link, results, export: csv } = JSON.parse(sample('links-2.json'));
    const page = await new Device().visit();
    await openLink(page.app, `#${link}`);
    expect(page.game).toMatchObject({ spell: true, speaks: true, picture: 'snowman', round: { article: 4 } });
    expect(await page.lists()).toMatchObject([{ name: 'Besteck', entries: BESTECK }]);
    await receiveResults(page.app, results.map((result) => `#${result}`).join(' '));
    expect(await loadHandIns(page.saves)).toMatchObject(RESULTS);
    expect(await readList(new TextEncoder().encode(csv))).toMatchObject({
      entries: BESTECK,
      language: 'de',
      givesArticles: true,
    });
  });
});

describe('what the run has replaced', () => {
  const saved = () => JSON.parse(sample('save-2.json'));

  test('a Relaxed game goes on with its word and lives until it is lost, and no other begins', async () => {
    const records = saved();
    records['live/games/relaxed'].data.round.moves = [{ type: 'guess', key: 'q' }];
    const device = new Device(new MemoryStorage(records), 'b');
    const page = await (await device.visit()).open({ mode: 'arcade', relaxed: true });
    device.uptime += 600_000;
    expect([page.word, page.view.lives, page.frame.round.clock]).toEqual(['triangle', 7, undefined]);
    await (await (await page.win()).next()).lose();
    const lost = page.game;
    expect((await page.next()).game).toEqual(lost);
    expect(page.state.scores[lost.run.id]).toMatchObject({ table: 'relaxed', points: lost.run.points });
    const fresh = await (await new Device().visit()).open({ mode: 'arcade', relaxed: true });
    expect(fresh.frame.screen).toBe('menu');
  });

  test('one who never chose a level stays on Easy', async () => {
    const { 'live/settings': _, ...records } = saved();
    const page = await new Device(new MemoryStorage(records), 'b').visit();
    expect(page.state.settings.level).toBe('easy');
  });
});
