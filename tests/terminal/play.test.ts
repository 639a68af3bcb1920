import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { gallows } from '../../src/terminal/gallows';
import { COMMAND, file, hangman, ROOT } from './command';

const MENU = 'Type "play" to play the game, "exit" to quit: ';
const TYPED = /> (.*)\n/g;

/** Types what follows each `> ` of a round, and expects all the rest to the character. */
function replay(flags: string, round: string) {
  const dialogue = `H A N G M A N\n${MENU}${round}\n\n${MENU}> exit\n`;
  const typed = [...dialogue.matchAll(TYPED)].map(([, line]) => line);
  const stdout = dialogue.replace(TYPED, '');
  expect(hangman(['play', ...flags.split(' ')], typed)).toEqual({ status: 0, stdout, stderr: '' });
}

/** The words of so many rounds, each lost at once. */
function dealt(flags: string[], rounds: number) {
  const { stdout } = hangman(['play', '--one-shot', ...flags], Array(rounds).fill(['play', 'qqq']).flat());
  return [...stdout.matchAll(/The word was: (.+)/g)].map(([, word]) => word);
}

test('coder: a win, with every refusal', () => {
  replay(
    '--rules coder --word kotlin',
    `> go
${MENU}> PLAY
${MENU}> play

------
Input a letter: > k

k-----
Input a letter: > e
No such letter in the word

k-----
Input a letter: > e
You already typed this letter

k-----
Input a letter: > O
It is not an ASCII lowercase letter

k-----
Input a letter: > é
It is not an ASCII lowercase letter

k-----
Input a letter: > OT
You should input a single letter

k-----
Input a letter: > 
You should input a single letter

k-----
Input a letter: > o

ko----
Input a letter: > t

kot---
Input a letter: > l

kotl--
Input a letter: > i

kotli-
Input a letter: > n
You guessed the word kotlin!
You survived!
Score: 250`,
  );
});

test('coder: the eighth miss hangs, with no mask and no word', () => {
  const misses = [...'bcdefghi'].map((key) => `\n----\nInput a letter: > ${key}\nNo such letter in the word\n`);
  replay('--rules coder --word java', `> play\n${misses.join('')}You are hanged!`);
});

test('coder deals its four words in lower case, each once', () => {
  const round = ['play', ...'pythonjavkliscr'];
  const { stdout } = hangman(['play', '--rules', 'coder', '--lives', '12'], Array(4).fill(round).flat());
  expect(stdout.match(/(?<=guessed the word )\w+/g)?.sort()).toEqual(['java', 'javascript', 'kotlin', 'python']);
});

test('animals takes either case, counts down from five and tells the word', () => {
  const misses = [...'bcdef'].map(
    (key, spent) => `\nTurns left: ${5 - spent}\no_\nInput a letter: > ${key}\nNo such letter in the word\n`,
  );
  replay(
    '--rules animals --word ox',
    `> Play\n\nTurns left: 5\n__\nInput a letter: > O\n${misses.join('')}You are hanged!\nThe word was: ox`,
  );
});

test('classic draws head, body, arms and legs, then the banner and the word', () => {
  const { stdout } = hangman(['play', '--word', 'ox'], ['play', ...'abcdef']);
  const figures = [...stdout.matchAll(/ {2}\+---\+\n {2}\| {3}\|\n(.*)\|\n(.*)\|\n(.*)\|\n {6}\|\n={9}\n/g)];
  expect(figures.map((rows) => rows.slice(1).map((row) => row.trimEnd()))).toEqual([
    ['', '', ''],
    ['  0', '', ''],
    ['  0', '  |', ''],
    ['  0', ' /|', ''],
    ['  0', ' /|\\', ''],
    ['  0', ' /|\\', ' /'],
    ['  0', ' /|\\', ' / \\'],
  ]);
  expect(stdout).toContain('=========\n**\nInput a letter: ');
  expect(stdout).toMatch(/\n([# ]{40,}\n){5}\nGame Over\. The word was: ox\n/);
});

test('with any lives or turns, each one spent adds to the gallows and the last completes it', () => {
  for (let lives = 1; lives <= 26; lives++) {
    const ink = (spent: number) => gallows(lives, spent).join('').replaceAll(' ', '').length;
    expect(gallows(lives, lives)).toEqual(gallows(6, 6));
    for (let spent = 1; spent <= lives; spent++)
      expect(ink(spent), `${spent} of ${lives}`).toBeGreaterThan(ink(spent - 1));
  }
});

test('repeats cost a life', () => {
  replay(
    '--rules coder --word java --repeats-cost --lives 3',
    `> play

----
Input a letter: > a

-a-a
Input a letter: > a
No improvements

-a-a
Input a letter: > z
No such letter in the word

-a-a
Input a letter: > z
No such letter in the word
You are hanged!`,
  );
});

test('turns run out on right guesses too, and reveal opens positions rather than letters', () => {
  replay(
    '--rules coder --word javascript --turns 2 --reveal 2',
    '> play\n\nja--------\nInput a letter: > v\n\njav-------\nInput a letter: > a\nYou are hanged!',
  );
});

test('one shot, with and without reveal', () => {
  replay('--rules coder --word java --one-shot', '> play\n\nGuess the word: > lava\nYou are hanged!');
  replay(
    '--rules coder --word java --one-shot --reveal 9',
    '> play\n\nGuess the word jav-: > \nYou should input a word in this alphabet\n\nGuess the word jav-: > java\nYou survived!\nScore: 40',
  );
});

test('own words bring their alphabet', () => {
  expect(hangman(['play', '--word', 'ёжик'], ['play', ...'ЕЖИК']).stdout).toContain('You guessed the word ёжик!');
  const list = file('he.txt', 'שלום\nx\n');
  const { stdout, stderr } = hangman(['play', '--rules', 'coder', '--words', list], ['play', ...'שלום']);
  expect(stdout).toContain('You guessed the word שלום!');
  expect(stderr).toBe('hangman: he.txt: Skipped 1 line. "hangman check" says why.\n');
});

test('a seed fixes the words, which come from the pack of the rule set and language', () => {
  const flags = ['--rules', 'animals', '--language', 'de', '--seed'];
  const words = dealt([...flags, '1'], 10);
  expect(new Set(words).size).toBe(10);
  for (const word of words) expect(readFileSync(`${ROOT}/assets/translations/de.txt`, 'utf8')).toContain(word);
  expect(dealt([...flags, '1'], 10)).toEqual(words);
  expect(dealt([...flags, '2'], 10)).not.toEqual(words);
});

test('the end of input ends a round quietly', () => {
  const stdout = `H A N G M A N\n${MENU}\n----\nInput a letter: `;
  expect(hangman(['play', '--rules', 'coder', '--word', 'java'], ['play\r'])).toEqual({
    status: 0,
    stdout,
    stderr: '',
  });
});

test('prompts before it reads, and exits while its input is still open', async () => {
  const game = spawn(process.execPath, [COMMAND, 'play'], { timeout: 10_000 });
  game.stdout.on('data', (text) => String(text).endsWith(MENU) && game.stdin.write('exit\n'));
  expect(await once(game, 'exit')).toEqual([0, null]);
});
