import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { unzipped } from '../../scripts/driver/platform';
import { MOST_ON_PLATFORM } from '../../src/editions/scorm';
import { wordFor } from '../lists/helpers';
import { file, hangman, scratch } from './command';

const words = (count) => file(`${count}.txt`, Array.from({ length: count }, (_, n) => wordFor(n)).join('\n'));
const build = (list, format, out, ...more) =>
  hangman(['build', list, '--format', format, '--out', out, '--language', 'en', ...more]);
const read = (name) => readFileSync(join(scratch, name));
const refusal = (text) => ({ status: 1, stdout: '', stderr: expect.stringMatching(new RegExp(`^.*${text}.*\\n$`)) });

test('one file of thirty words is under 1.5 MB, with the licences, and replaces an earlier one', () => {
  expect([build(words(3), 'html', 'one.html').status, build(words(30), 'html', 'one.html').stdout]).toEqual([
    0,
    expect.stringMatching(/^Wrote one.html, from 30 words.\nIts results open at /),
  ]);
  expect(read('one.html').length).toBeLessThan(1_500_000);
  expect(String(read('one.html'))).toContain('Permission is hereby granted');
});

test('a package’s title stays text in its manifest', () => {
  build(words(300), 'scorm', 'package.zip', '--title', '<a> & $& ]]>');
  const files = unzipped(read('package.zip'));
  expect([...files.keys()]).toEqual(['imsmanifest.xml', 'index.html', 'third-party-notices.txt']);
  expect(String(files.get('imsmanifest.xml'))).toContain('<title>&#60;a&#62; &#38; $&#38; ]]&#62;</title>');
});

test('a site needs no list, and is replaced only while it holds nothing else', () => {
  const plain = () => hangman(['build', '--format', 'site', '--out', 'site']);
  expect([plain().status, plain().status]).toEqual([0, 0]);
  expect(readdirSync(join(scratch, 'site'))).toEqual(
    expect.arrayContaining(['index.html', 'sw.js', 'third-party-notices.txt']),
  );
  file('site/mine.txt', 'mine');
  expect([plain(), String(read('site/mine.txt'))]).toEqual([refusal('something else .mine.txt'), 'mine']);
});

test.each(['html', 'scorm', 'site'])('%s leaves another file or folder alone', (format) => {
  mkdirSync(join(scratch, `her-${format}`));
  for (const out of [file(`her-${format}/notes.zip`, 'notes'), `her-${format}`])
    expect(build(words(3), format, out)).toEqual(refusal('holds something else'));
  expect(String(read(`her-${format}/notes.zip`))).toBe('notes');
});

test.each([
  ['a list with no word', () => build(file('none.txt', '123\n456'), 'html', 'out'), 'none.txt'],
  [
    'more words than a platform can resume',
    () => build(words(MOST_ON_PLATFORM + 1), 'scorm', 'out'),
    'at most 4000 words',
  ],
  ['the ending of another format', () => build(words(3), 'scorm', 'out.html'), 'wrong ending'],
  ['another format', () => build(words(3), 'pdf', 'out'), 'html, scorm, site'],
  ['a flag of another format', () => build(words(3), 'html', 'out', '--only'), 'does not apply'],
])('%s gets one line, and nothing is written', (_, attempt, text) => {
  expect([attempt(), existsSync(join(scratch, 'out'))]).toEqual([refusal(text), false]);
});
