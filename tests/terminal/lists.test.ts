import { expect, test } from 'vitest';
import { CLASSIC } from '../../src/core/rules';
import { parseFragment } from '../../src/lists/link/fragment';
import { NEW_SWITCHES } from '../../src/lists/options';
import { file, hangman, ROOT } from './command';

const FRENCH = file('week 4.txt', 'élève\tpupil\nforêt\nÉlève\n');
const ENTRIES = [{ word: 'élève', clue: 'pupil' }, { word: 'forêt' }];

test('check gives entries and skipped lines, as JSON and as text', () => {
  expect(JSON.parse(hangman(['check', FRENCH, '--json']).stdout)).toEqual({
    language: 'fr',
    entries: ENTRIES,
    skipped: [{ line: 3, text: 'Élève', reason: 'It repeats an earlier word.' }],
  });
  expect(hangman(['check', FRENCH, '--language', 'pt']).stdout).toBe(`Language: pt
Format: text, utf-8

2 entries:
  élève\tpupil
  forêt

1 line skipped:
  Line 3, "Élève": It repeats an earlier word.
`);
});

test.each(['more/excel.xlsx', 'khangman.kvtml', 'anki.txt'])('the bundle holds the reader of %s', (name) => {
  const { stdout } = hangman(['check', `${ROOT}/tests/fixtures/lists/${name}`, '--json']);
  expect(JSON.parse(stdout).entries.length).toBeGreaterThan(1);
});

test('control characters in a file or its name never reach the terminal', () => {
  const padding = 'a long clue '.repeat(20);
  const list = file('a\x1b[2J.txt', `ot\x07ter\t\x1b[31mred\nbadger\t${padding}\n\x9b1\tone\n`);
  const shown = [hangman(['check', list]), hangman(['solve', list])].map(({ stdout, stderr }) => stdout + stderr);
  for (const text of shown) {
    expect(text).toContain('otter');
    expect(text).not.toMatch(/(?![\t\n])\p{Cc}/u);
  }
});

test('link prints an address that opens as the list', () => {
  const [base, fragment] = hangman(['link', FRENCH, '--base', 'https://example.org/game/']).stdout.split('#');
  expect(base).toBe('https://example.org/game/');
  expect(parseFragment(fragment)).toEqual({
    ok: true,
    checksum: expect.any(String),
    shared: {
      name: 'week 4',
      entries: ENTRIES,
      language: 'fr',
      strict: false,
      rules: CLASSIC,
      picture: 'gallows',
      ...NEW_SWITCHES,
      speaks: undefined,
    },
  });
});

test('notes and articles are on unless a flag turns them off', () => {
  const list = file('de.txt', 'die Gabel, -n\tfork\n');
  const linked = (...flags) => parseFragment(hangman(['link', list, ...flags]).stdout).shared;
  const entries = [{ word: 'die Gabel', clue: 'fork', note: '-n' }];
  expect(JSON.parse(hangman(['check', list, '--json']).stdout)).toEqual({ language: 'de', entries, skipped: [] });
  expect(hangman(['check', list]).stdout).toContain('die Gabel\tfork\tgiven: die\tnote: -n');
  expect(linked()).toMatchObject({ entries, givesArticles: true });
  expect(linked('--guess-articles')).toMatchObject({ entries, givesArticles: false });
  expect(linked('--no-notes').entries).toEqual([{ word: 'die Gabel, -n', clue: 'fork' }]);
  expect(hangman(['play', '--words', list], ['play', ...'gabel']).stdout).toMatch(/die \*{5}\n.*Note: -n\n/s);
});

test('a list with no playable line is refused with the commonest reason', () => {
  const { status, stderr } = hangman(['check', file('zh.txt', 'x\tletter\n朋友\tfriend\n老师\tteacher\n')]);
  expect([status, stderr]).toEqual([
    1,
    expect.stringContaining('2 lines skipped, such as "朋友": The game has no keyboard'),
  ]);
});

test('link sets the way to play, the lives and the picture', () => {
  const linked = (...flags) => parseFragment(hangman(['link', FRENCH, ...flags]).stdout).shared;
  expect(linked('--spell', '--picture', 'balloons')).toMatchObject({ spell: true, picture: 'balloons' });
  expect(linked('--speak', '--lives', '9')).toMatchObject({ speaks: true, rules: { lives: 9 } });
  expect(hangman(['link', FRENCH, '--picture', 'toString'])).toMatchObject({ status: 1, stdout: '' });
});

test('link warns only of an address over 2,000 characters', () => {
  expect(hangman(['link', file('short.txt', 'otter\n')]).stderr).toBe('');
  const { status, stdout, stderr } = hangman(['link', `${ROOT}/assets/dictionary/en.txt`]);
  expect([status, stdout.slice(0, 28)]).toEqual([0, 'http://127.0.0.1:4173/#play=']);
  expect(stderr).toContain('some apps cut links over 2,000');
});

test('solve loses a word at the Nth miss, and counts misses to the end', () => {
  const list = file('rhymes.txt', 'bat\ncat\nhat\nmat\n');
  expect(JSON.parse(hangman(['solve', list, '--lives', '2', '--json']).stdout)).toEqual({
    words: 4,
    won: 2,
    meanMisses: 1.5,
  });
  expect(hangman(['solve', list]).stdout).toMatch(/^Won 4 of 4 words .* 6 lives.*Hardest:\n {2}\wat\t3 misses\n/s);
});
