import { expect, test } from 'vitest';
import { CLASSIC } from '../../src/core/rules';
import { alphabetForWords, alphabetOfList } from '../../src/lists/entries/alphabet';
import { makeFragment, parseFragment, type Shared } from '../../src/lists/link/fragment';
import { LIST_LIMITS } from '../../src/lists/options';
import { wordsAndClues } from '../content/assets';
import { read } from './helpers';

const SHARED: Shared = {
  name: 'Semana 4',
  entries: [{ word: 'canción', clue: 'se canta 🎵' }, { word: 'niño' }, { word: 'crème' }],
  language: 'es',
  strict: true,
  rules: { lives: 8, repeatsCost: true, turns: 0, reveal: 1, oneShot: false },
  picture: 'snowman',
};

/** Links like this are out in the world. It is never regenerated. */
const VERSION_1 =
  'play=1.da33181ei1YKTs1NzEtUMFHSUUotVtIpKSpN1VEqzssvBwor6VhABAx0DHXSEnOKU2O5khPzkjMPb87jLE5VALJLEhUZ1zOZ2bypWXeXhjPldy0eEVuakA';

test('a version 1 link opens, with the keyboard that its sender had', () => {
  expect(parseFragment(VERSION_1)).toEqual({ ok: true, shared: SHARED, checksum: expect.any(String) });
  const words = SHARED.entries.map(({ word }) => word);
  expect(alphabetForWords(words, 'es', true).rows).toEqual(['qwertyuiop', 'asdfghjklñ', 'zxcvbnm', 'áéíóúüàèìòù']);
});

test('a link is letters and digits, and hides its words', () => {
  const fragment = makeFragment(SHARED);
  expect(fragment).toMatch(/^play=2\.[A-Za-z\d]+$/);
  expect(fragment).not.toMatch(/canta|Semana/);
  expect(parseFragment(fragment)).toEqual({ ok: true, shared: SHARED, checksum: expect.any(String) });
});

test('what mail and chat add around a link does no harm', () => {
  const wrapped = `https://example.org/#${VERSION_1.slice(0, 40)}\r\n${VERSION_1.slice(40)}).`;
  expect(parseFragment(wrapped).ok).toBe(true);
});

test('a link is found in the message that it came in', () => {
  const [start, end] = [VERSION_1.slice(0, 9), VERSION_1.slice(9)];
  for (const link of [VERSION_1, `${start}\n> ${end}`, `${VERSION_1}.`]) {
    const message = `Hello class #4, play this: https://example.org/#${link}\nby Friday. Thanks`;
    expect(parseFragment(message)).toEqual({ ok: true, shared: SHARED, checksum: 'da33181e' });
  }
});

test('notes and switches travel', () => {
  const switches = { strict: false, splitsNotes: true, givesArticles: true, foldsForeign: true };
  const linkOf = (entry) => makeFragment({ ...SHARED, ...switches, entries: [entry] });
  for (const entry of [{ word: 'gato', note: '-s' }, { word: 'el gato', clue: 'cat' }, { word: 'crème' }]) {
    expect(parseFragment(linkOf(entry)).shared).toEqual({ ...SHARED, ...switches, entries: [entry] });
  }
});

test('a foreign letter that adds no key opens the same way at both ends of a link', () => {
  const sent = { ...SHARED, language: 'sw', strict: false, foldsForeign: true, entries: [{ word: 'São Paulo' }] };
  expect(alphabetOfList(sent).keys).toBe(alphabetOfList({ ...sent, foldsForeign: false }).keys);
  expect(alphabetOfList(parseFragment(makeFragment(sent)).shared)).toEqual(alphabetOfList(sent));
});

test('thirty words with clues fit in 1,800 characters', async () => {
  const { entries } = await read(Buffer.from(wordsAndClues('body')));
  const shared = { ...SHARED, entries: entries.slice(0, 30) };
  expect(makeFragment(shared).length).toBeLessThan(1700);
  expect(parseFragment(makeFragment(shared))).toEqual({ ok: true, shared, checksum: expect.any(String) });
});

test('a link cut or altered anywhere says so', () => {
  for (let at = 'play=1'.length; at < VERSION_1.length; at++) {
    const altered = VERSION_1.slice(0, at) + (VERSION_1[at] === 'a' ? 'b' : 'a') + VERSION_1.slice(at + 1);
    expect(parseFragment(VERSION_1.slice(0, at))).toEqual({ ok: false, problem: 'cut' });
    expect(parseFragment(altered)).toEqual({ ok: false, problem: 'cut' });
  }
});

test('other fragments and later versions are told apart', () => {
  expect(parseFragment('#player')).toEqual({ ok: false, problem: 'not-a-link' });
  expect(parseFragment('#play=3.anything')).toEqual({ ok: false, problem: 'newer' });
});

test.each<[string, Partial<Shared>, string]>([
  ['no lives', { rules: { ...CLASSIC, lives: 0 } }, 'invalid'],
  ['half a turn', { rules: { ...CLASSIC, turns: 1.5 } }, 'invalid'],
  ['too much revealed', { rules: { ...CLASSIC, reveal: 11 } }, 'invalid'],
  ['no entries', { entries: [] }, 'invalid'],
  ['no letters', { entries: [{ word: '1234' }] }, 'invalid'],
  ['no keyboard', { entries: [{ word: '汉字' }] }, 'invalid'],
  ['a path for a picture', { picture: '../x' }, 'invalid'],
  ['no language', { language: '<b>' }, 'invalid'],
  ['too many entries', { entries: Array(LIST_LIMITS.entries + 1).fill({ word: 'ab' }) }, 'too-big'],
  ['too many bytes', { picture: 'a'.repeat(LIST_LIMITS.bytes) }, 'too-big'],
])('%s', (_, change, problem) => {
  expect(parseFragment(makeFragment({ ...SHARED, ...change }))).toEqual({ ok: false, problem });
});
