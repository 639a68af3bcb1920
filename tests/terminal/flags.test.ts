import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { file, hangman, ROOT } from './command';

file('empty.txt', '');
file('digits.txt', '123\n456\n');
file('huge.txt', 'a'.repeat(11 * 2 ** 20));

test('--version and --help', () => {
  expect(hangman(['--version'])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  expect(hangman(['play', '--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('--one-shot') });
});

function expectComplaint(args: string[], text: string) {
  const { status, stdout, stderr } = hangman(args);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^hangman: .+\n$/);
  expect(stderr).toContain(text);
}

test.each([
  ['dance', 'no command "dance"'],
  ['--port 65536', 'from 0 to 65535'],
  ['play --colour', 'Unknown flag --colour'],
  ['play --word --one-shot', '--word needs a value'],
  ['play --one-shot=no', 'takes no value'],
  ['play otter', 'Unexpected argument "otter"'],
  ['play --rules toString', 'classic, animals, coder'],
  ['play --lives 0', 'from 1 to 12'],
  ['play --turns 27', 'from 1 to 26'],
  ['play --reveal 1.5', 'from 0 to 10'],
  ['play --language ja', 'no words in "ja"'],
  ['play --word a', 'fewer than two letters'],
  ['play --word ox --words empty.txt', 'not both'],
  ['play --words missing.txt', 'missing.txt: There is no such file'],
  ['play --words empty.txt', 'The file is empty'],
  ['check', 'Name the file'],
  ['check .', 'a folder'],
  ['check huge.txt', 'larger than 10 MB'],
  ['solve digits.txt', 'no word in it'],
  ['link digits.txt --base example.org', 'http or https'],
])('hangman %s is refused in one line', (args, text) => expectComplaint(args.split(' '), text));

test('a binary file is refused in one line', () => {
  expectComplaint(['play', '--words', `${ROOT}/assets/icons/any-192.png`], 'not a word list');
});
