import { describe, expect, test } from 'vitest';
import { alphabetFor } from '../../src/content/languages';
import { hiddenKeys, newRound, play, stateOf, wordOf } from '../../src/core/round';
import { CLASSIC } from '../../src/core/rules';
import { backwards } from '../../src/twists/backwards';
import { carry } from '../../src/twists/carry';
import { covered } from '../../src/twists/covered';
import { golden } from '../../src/twists/golden';
import { open } from '../../src/twists/open';
import { pair } from '../../src/twists/pair';
import { perch } from '../../src/twists/perch';
import { sweep } from '../../src/twists/sweep';
import { barredKeys, begin, lookOf, playTwisted, use, wordsWanted } from '../../src/twists/twist';
import { twoVowels } from '../../src/twists/vowels';
import { GIVE_UP, guess, played, solve, start } from '../core/rounds';

const PERCH = perch(alphabetFor('en').rows);
const after = (round, keys, ...twists) =>
  [...keys].reduce((held, key) => playTwisted(held, guess(key), twists).round, round);
const types = ({ moves }) => moves.map(({ type }) => type).join(' ');

describe('a twist’s move', () => {
  test('opens a key without a turn, a hint or a change of the combo', () => {
    const round = played(start('banana', { turns: 5 }), 'b', { type: 'open', key: 'a' });
    expect(stateOf(round)).toMatchObject({ verdicts: { a: 'hit' }, lives: 4, combo: 1, hints: 0 });
    expect(play(round, { type: 'open', key: 'n' }).events).toEqual([
      { type: 'opened', key: 'n', positions: [2, 4] },
      { type: 'won' },
    ]);
  });

  test('rules keys out, which then cost nothing even where repeats do', () => {
    const round = played(start('cat', { repeatsCost: true }), { type: 'rule-out', keys: ['x', 'z'] });
    expect(stateOf(round)).toMatchObject({ verdicts: { x: 'miss', z: 'miss' }, lives: 6, misses: 0 });
    expect(play(round, guess('Z')).events).toEqual([{ type: 'refused', reason: 'repeat', key: 'z' }]);
  });

  test('switches to a word that fits, and leaves the set-up as it was', () => {
    const round = played(start('cat'), 'tz', { type: 'switch-word', word: 'pot' });
    expect([round.word, wordOf(round), stateOf(played(round, solve('pot'))).outcome]).toEqual(['cat', 'pot', 'won']);
  });

  test.each([
    ['opens a key that is not in the word', { type: 'open', key: 'x' }],
    ['opens a key that is open', { type: 'open', key: 't' }],
    ['rules out a key of the word', { type: 'rule-out', keys: ['x', 'a'] }],
    ['rules out a key that has missed', { type: 'rule-out', keys: ['b'] }],
    ['rules out nothing', { type: 'rule-out', keys: [] }],
    ['switches to a word of another length', { type: 'switch-word', word: 'cats' }],
    ['switches to a word without an open letter', { type: 'switch-word', word: 'cap' }],
    ['switches to a word with a letter that missed', { type: 'switch-word', word: 'bat' }],
    ['switches to a word that hides an open letter', { type: 'switch-word', word: 'tat' }],
    ['switches to a word that was turned down', { type: 'switch-word', word: 'rat' }],
    ['switches to a word with a space for a blank', { type: 'switch-word', word: 'a t' }],
  ])('is refused if it %s', (_, move) => {
    const round = played(start('cat'), 'tb', solve('rat'));
    expect(play(round, move)).toEqual({ round, events: [{ type: 'refused', reason: 'untrue' }] });
  });

  test('gives back only a life that was lost, and none once the round is', () => {
    const lives = (...moves) => stateOf(played(start('cat'), ...moves, { type: 'give-life' })).lives;
    expect([lives(), lives('xz'), lives('xz', 'cat'), lives('xz', GIVE_UP)]).toEqual([6, 5, 5, 4]);
  });
});

describe('one twist', () => {
  test('golden: the key gives back one life that was lost, by a guess or a solve', () => {
    const lives = (keys, key = 'p') => stateOf(after(start('planet'), keys, golden(key))).lives;
    expect([lives('zxp'), lives('pz'), lives('zq', 'q'), lives('zxpl')]).toEqual([5, 5, 4, 5]);
    expect(stateOf(playTwisted(played(start('planet'), 'z'), solve('planet'), [golden('p')]).round).lives).toBe(6);
    expect(['z', 'p'].map((keys) => lookOf(played(start('planet'), keys), [golden('p')]))).toEqual([
      { goldenKey: 'p' },
      {},
    ]);
  });

  test('vowels: a third is refused at no cost, and the rest open after the last consonant', () => {
    const round = after(start('banjo'), 'ei', twoVowels);
    expect(playTwisted(round, guess('A'), [twoVowels])).toEqual({
      round,
      events: [{ type: 'refused', reason: 'barred' }],
    });
    const won = after(round, 'bnj', twoVowels);
    expect([types(won), stateOf(won).outcome, stateOf(won).lives]).toEqual([
      'guess guess guess guess guess open open',
      'won',
      4,
    ]);
    expect(barredKeys(played(newRound('чайник', alphabetFor('ru'), CLASSIC), 'ое'), [twoVowels])).toEqual([
      ...'аиуыэюя',
    ]);
  });

  test('perch: the crow bars one row, moves on, and keeps off the last letters', () => {
    const barred = ['', 'q', 'mqk'].map((keys) => barredKeys(after(start('mask'), keys, PERCH), [PERCH]).join(''));
    expect(barred).toEqual(['asdfghjkl', 'zxcvbnm', '']);
    expect(['q', 'mqk'].map((keys) => lookOf(after(start('mask'), keys, PERCH), [PERCH]))).toEqual([
      { perchRow: 2 },
      {},
    ]);
  });

  test('carry: the last word’s letters are open or ruled out, and two are left to find', () => {
    const round = begin(start('plant'), [carry(start('planet'))]);
    expect([types(round), hiddenKeys(stateOf(round)), stateOf(round).ruledOut]).toEqual([
      'open open open rule-out',
      ['n', 't'],
      ['e'],
    ]);
  });

  test('covered: each hit uncovers more, and all before the last letter', () => {
    const shares = ['', 'z', 'h', 'ho', 'hors'].map((keys) => lookOf(played(start('horse'), keys), [covered]).covered);
    expect(shares.map((share) => Math.round(share * 100))).toEqual([85, 85, 60, 35, 0]);
  });

  test('backwards lasts until the end, and a pair wants two words', () => {
    expect(['c', 'cat'].map((keys) => lookOf(played(start('cat'), keys), [backwards]))).toEqual([
      { backwards: true },
      {},
    ]);
    expect([[], [backwards, pair]].map(wordsWanted)).toEqual([1, 2]);
  });

  test('open leaves the last letter, and nothing is called on after the end', () => {
    expect(use(played(start('cat'), 'ca'), open).events).toEqual([{ type: 'refused', reason: 'last-letter' }]);
    expect(use(played(start('cat'), 'cat'), sweep).events).toEqual([]);
  });
});

describe('twists together', () => {
  test('a key that was carried, opened or swept uses up no vowel and does not move the crow', () => {
    const twists = [carry(start('piano')), twoVowels, PERCH];
    const round = use(use(begin(start('education'), twists), open, twists).round, sweep, twists).round;
    expect(barredKeys(round, [twoVowels])).toEqual([]);
    expect(lookOf(round, twists).perchRow).toBe(1);
  });

  test('a golden key that another twist opens gives nothing', () => {
    expect(stateOf(use(played(start('planet'), 'z'), open, [golden('p')]).round).lives).toBe(5);
  });

  test('the crow sits a turn out where the barred vowels would leave nothing to guess', () => {
    const round = played(start('ax'), 'eiq', 'w');
    expect(barredKeys(round, [PERCH])).toContain('x');
    expect(barredKeys(round, [twoVowels, PERCH])).toEqual([...'aouy']);
  });
});
