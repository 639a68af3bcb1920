import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tidy } from '../../src/core/alphabet';
import { draw } from '../../src/core/deck';
import { newRound, play } from '../../src/core/round';
import { CLASSIC } from '../../src/core/rules';
import { viewOf } from '../../src/core/view';
import { splitNote, withNote } from '../../src/lists/entries/note';
import { puzzleOf } from '../../src/lists/entries/puzzle';
import { brief, read } from './helpers';

describe('notes', () => {
  test.each([
    ['to miss (a train)', 'to miss', '(a train)'],
    ['to borrow [sth]', 'to borrow', '[sth]'],
    ['lantern /ˈlæntən/', 'lantern', '/ˈlæntən/'],
    ['ice cream /aɪs kriːm/ (n.)', 'ice cream', '/aɪs kriːm/ (n.)'],
    ['abandon v.', 'abandon', 'v.'],
    ['die Gabel, -n', 'die Gabel', '-n'],
    ['der Löffel, -', 'der Löffel', '-'],
    ['der Apfel, ¨-', 'der Apfel', '¨-'],
    ['das Ei, die Eier', 'das Ei', 'die Eier'],
    ['die Einlagen, (Pl.)', 'die Einlagen', '(Pl.)'],
    ['rosa, ae, f.', 'rosa', 'ae, f.'],
    ['go, went, gone', 'go', 'went, gone'],
    ['buy, bought, bought', 'buy', 'bought, bought'],
    ['child, children', 'child', 'children'],
    ['der Apfel, Äpfel', 'der Apfel', 'Äpfel'],
    ['rēx, rēgis, m.', 'rēx', 'rēgis, m.'],
    ['amō, amāre, amāvī', 'amō', 'amāre, amāvī'],
    ['gehen, ging, ist gegangen', 'gehen', 'ging, ist gegangen'],
    ['warten auf + Akk.', 'warten auf', '+ Akk.'],
    ['jdm. etw. geben', 'geben', 'jdm. etw. geben'],
    ['to look for sth', 'to look for', 'sth'],
    ['Katze f', 'Katze', 'f'],
    ['amigo/a', 'amigo', '/a'],
    ['actor/actriz', 'actor', '/actriz'],
    ['big / large', 'big', '/ large'],
    ['el niño/la niña', 'el niño', '/la niña'],
    ['el/la turista', 'el turista', 'el/la turista'],
    ['colo(u)r', 'color', 'colo(u)r'],
    ['(to) look (sth) up', 'look up', '(to) look (sth) up'],
  ])('%s', (text, word, note) => {
    expect(splitNote(text)).toEqual({ word, note });
    expect(splitNote(withNote({ word, note }))).toEqual({ word, note });
  });

  test.each([
    'Hello, world',
    'ready, steady, go',
    'tick, tock',
    'bye, bye',
    '<b>bold</b>',
    'ho, ho, ho',
    'no, thank you',
    'the good, the bad and the ugly',
    'AC/DC',
    'TCP/IP',
    'km/h',
    'and/or',
    'his/her book',
    'open 24/7',
    '(hello)',
  ])('%s stays whole', (text) => expect(splitNote(text)).toEqual({ word: text }));

  test('whatever is parted can be put together and parted again, so that an edit changes no entry', () => {
    const pieces = ['der', 'Hund', 'Hunde', 'el', 'la', '-n', 'a', 'v.', ' ', ' ', ', ', '/', ' / ', ...'()[];'];
    const text = fc.array(fc.constantFrom(...pieces), { maxLength: 9 }).map((some) => tidy(some.join('')));
    const stable = (typed) => {
      expect(splitNote(withNote(splitNote(typed)))).toEqual(splitNote(typed));
    };
    fc.assert(fc.property(text, stable), { seed: 1, numRuns: 5000 });
  });

  test.each([
    'to look after sb.',
    'run v.',
    'warten auf + Akk.',
    'cat /kæt/',
    'die Gabel, -n',
    'swim, swam, swum',
    'alto/a',
    'big / large',
  ])('%s is shown again as it was typed', (typed) => {
    expect(splitNote(typed).note).toBeTruthy();
    expect(withNote(splitNote(typed))).toBe(typed);
  });

  test('one word with two notes is two entries, and each is dealt', async () => {
    const { entries } = await read('bark (n.)\tcorteza\nbark (v.)\tladrar\nBark (v.)\tagain');
    const first = draw(entries, [], () => 0);
    expect([first.entry.clue, draw(entries, first.seen, () => 0).entry.clue, entries.length]).toEqual([
      'corteza',
      'ladrar',
      2,
    ]);
  });

  test('with the switch off, the word is as it is written', async () => {
    expect(await brief('die Gabel, -n\tfork', { splitsNotes: false })).toEqual(['die Gabel, -n=fork']);
  });
});

describe('articles', () => {
  const roundOf = async (word, options, rules = CLASSIC) => {
    const list = await read(`${word}\tclue`, options);
    return newRound(word, list.alphabet, rules, puzzleOf({ word }, list).article);
  };

  test.each([
    ['der Hund', 'de', 'der ____'],
    ['to swim', 'en', 'to ____'],
    ['The Hobbit', 'en', 'The ______'],
    ['l’eau', 'fr', 'l’___'],
    ['το νερό', 'el', 'το ____'],
    ['die hard', 'en', '___ ____'],
    ['to jest', 'pl', '__ ____'],
    ['theory', 'en', '______'],
    ['a b', 'en', '_ _'],
  ])('%s in %s opens as %s', async (word, language, pattern) => {
    expect(viewOf(await roundOf(word, { language })).pattern).toBe(pattern);
  });

  test('a letter of the article costs nothing, and the noun alone solves the word', async () => {
    const { round } = play(await roundOf('der Hund'), { type: 'guess', key: 'e' });
    expect(viewOf(round)).toMatchObject({ lives: 6, pattern: 'der ____' });
    for (const text of ['Hund', 'der Hund'])
      expect(viewOf(play(round, { type: 'solve', text }).round).outcome).toBe('won');
    expect(viewOf(play(round, { type: 'solve', text: 'die Hund' }).round).lives).toBe(5);
  });

  test('the reveal rule counts from the noun, and the switch hides the article again', async () => {
    expect(viewOf(await roundOf('der Hund', {}, { ...CLASSIC, reveal: 9 })).pattern).toBe('der Hun_');
    expect(viewOf(await roundOf('der Hund', { givesArticles: false })).pattern).toBe('___ ____');
  });
});

test.each([
  ['otter', 'An Otter swims; otters dive', 'An ___ swims; ___s dive'],
  ['to swim', 'I swim daily', 'I ___ daily'],
  ['café', 'a small CAFE', 'a small ___'],
  ['art', 'a party of artists', 'a party of artists'],
  ['cat', 'cats, not cattle', '___s, not cattle'],
  ['ねこ', 'くろいねこです', 'くろい___です'],
  ['hotel', 'Hotel', undefined],
])('the clue for %s does not hold it', (word, clue, shown) => {
  expect(puzzleOf({ word, clue }, { language: 'en' }).clue).toBe(shown);
});

test('Latin is played on A to Z, where A opens Ā', async () => {
  const { alphabet } = await read('rēx - king\nmāter - mother');
  expect(alphabet).toMatchObject({ language: 'la', keys: 'abcdefghijklmnopqrstuvwxyz', folds: { ā: 'a', ē: 'e' } });
});

test('an accent that the language lacks adds no key, unless accents are strict', async () => {
  const keys = async (options) => (await read('café\notter\nseal', { language: 'en', ...options })).alphabet;
  expect(await keys({})).toMatchObject({ keys: 'abcdefghijklmnopqrstuvwxyz', folds: { é: 'e' } });
  expect((await keys({ strict: true })).keys).toContain('é');
});

test('an emoji beside a word with no clue is its clue', async () => {
  expect((await read('cat 🐱\n🐶 dog\nsun ☀️\nI ❤️ you')).entries).toEqual([
    { word: 'cat', clue: '🐱' },
    { word: 'dog', clue: '🐶' },
    { word: 'sun', clue: '☀️' },
    { word: 'I ❤ you' },
  ]);
});
