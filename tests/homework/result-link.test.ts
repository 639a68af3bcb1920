import { expect, test } from 'vitest';
import { editionOf } from '../../src/core/deck';
import { pick, seeded } from '../../src/core/random';
import { makeResult, parseResults } from '../../src/homework/result-link';
import { entriesFor } from './school';

const FIRST = { pupil: 'Zoë', marks: 'wlh', list: 'pets', count: 3, tryId: '0000000a', attempt: 1, spell: false };
const RESULT = { ...FIRST, edition: editionOf(entriesFor(['rabbit', 'hamster', 'goldfish'])) };
const LINK = `https://example.org/game/#${makeResult(RESULT)}`;

test('a link of version 1 opens', () => {
  // Links like this are out in the world. It is never regenerated.
  expect(parseResults('#result=1.d3fd79e7M7cwNTWwNLHkNICARE5jTkPOdM5YzoLUkmLOqPzDqwE')).toEqual([RESULT]);
});

test.each([
  ['abcdefghijklmnopqrstuvwxyz', 24, true],
  ['กขคงจฉชซญดตถทนบปผพฟมยรลวสหอ', 24, true],
  [Array.from({ length: 2000 }, (_, n) => String.fromCharCode(0xac00 + 5 * n)).join(''), 160, false],
])('thirty slips in alphabet %# fit a link, with the longest names', (letters, length, whole) => {
  const random = seeded(1);
  const text = (count) => Array.from({ length: count }, () => pick([...letters], random)).join('');
  const slips = Array.from({ length: 30 }, (_, place) => [place, text(length)]);
  const assignment = { id: '0000aaaa', date: '2027-01-15', className: text(30) };
  const fragment = makeResult({
    ...RESULT,
    count: 30,
    marks: 'l'.repeat(30),
    pupil: text(30),
    list: text(80),
    who: '0000bbbb',
    assignment,
    slips,
  });
  expect(fragment.length).toBeLessThanOrEqual(1800);
  const [read] = parseResults(`#${fragment}`);
  expect(read.slips).toEqual(whole ? slips : slips.map(([place]) => [place, expect.stringMatching(/…$/)]));
});

test('a link says so if it is cut or altered anywhere, or is newer', () => {
  for (let at = LINK.indexOf('=') + 2; at < LINK.length; at++) {
    const altered = LINK.slice(0, at) + (LINK[at] === 'a' ? 'b' : 'a') + LINK.slice(at + 1);
    expect([parseResults(LINK.slice(0, at)), parseResults(altered)]).toEqual([['cut'], ['cut']]);
  }
  expect(parseResults('#result=3.abc')).toEqual(['newer']);
});

const printable = LINK.replace('=', '=3D');

test.each([
  ['a filter’s address', `https://safe.example/?url=${encodeURIComponent(LINK)}&data=05%7C01`],
  [
    'two of them',
    `https://a.example/?q=${encodeURIComponent(`https://b.example/?url=${encodeURIComponent(LINK)}`)}&x=1`,
  ],
  [
    'a filter with escapes of its own',
    `https://safe.example/url?u=${LINK.replace('#', '-23').replace('=', '-3D')}&d=1`,
  ],
  ['quoted-printable', `${printable}=20\nfrom Zo=C3=AB`],
  ['HTML that shows it cut', `<a href="${LINK}">${LINK.slice(0, 60)}…</a>`],
  ['HTML with places to break', LINK.replace(/.{20}/g, '$&<wbr>').replace('=', '&#61;')],
  [
    'base 64',
    `Content-Transfer-Encoding: base64\n\n${btoa(`Hello!\n${LINK}\nZoe`).replace(/.{76}/g, '$&\r\n')}\n--part`,
  ],
  ['invisible spaces', LINK.replace(/.{9}/g, '$&\u200b')],
])('a link is read out of %s', (_, text) => {
  expect(parseResults(text)).toEqual([RESULT]);
});

test.each([
  ['a quote', LINK, '\r\n> > '],
  ['quoted-printable', printable, '=\r\n'],
])('a link is read wherever %s breaks its line', (_, link, wrap) => {
  for (let at = 1; at < link.length; at++)
    expect([at, parseResults(`${link.slice(0, at)}${wrap}${link.slice(at)}\nBye`)]).toEqual([at, [RESULT]]);
});

test('talk of results is no link', () => {
  expect(parseResults('#results are out! My result=2 of 3, and the result 1.5')).toEqual([]);
});
