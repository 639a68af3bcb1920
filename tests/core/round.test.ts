import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type Move, play, type Refusal, type Round, replays, stateOf } from '../../src/core/round';
import { allowance, CLASSIC, RULE_SETS, sameRules } from '../../src/core/rules';
import { viewOf } from '../../src/core/view';
import { CLUE, GIVE_UP, guess, HINT, played, solve, start } from './rounds';

function expectRefusal(round: Round, move: Move, reason: Refusal) {
  const result = play(round, move);
  expect(result.events).toMatchObject([{ type: 'refused', reason }]);
  expect(result.round).toBe(round);
}

describe('guessing letters', () => {
  test('a hit opens every position of its letter and costs nothing', () => {
    const { round, events } = play(start('banana'), guess('a'));
    expect(events).toEqual([{ type: 'hit', key: 'a', positions: [1, 3, 5], combo: 1 }]);
    expect(viewOf(round)).toMatchObject({ pattern: '_a_a_a', lives: 6, verdicts: { a: 'hit' } });
  });

  test('a miss costs a life and ends the combo', () => {
    const { round, events } = play(played(start('banana'), 'an'), guess('Z'));
    expect(events).toEqual([{ type: 'miss', key: 'z' }]);
    expect(viewOf(round)).toMatchObject({ lives: 5, misses: 1, combo: 0, verdicts: { z: 'miss' } });
  });

  test('the same miss three times costs one life, and is noted', () => {
    const round = played(start('cat'), 'zzz');
    expect(viewOf(round).lives).toBe(5);
    expect(play(round, guess('z')).events).toEqual([{ type: 'refused', reason: 'repeat', key: 'z' }]);
  });

  test('a hit repeated in capitals is free', () => expectRefusal(played(start('cat'), 'a'), guess('A'), 'repeat'));

  test.each(['', ' ', '7', '-', 'ab', 'я', '🙂', '\u0301'])('%j is not a letter, and is free', (typed) => {
    expectRefusal(start('cat'), guess(typed), 'not-a-letter');
  });

  test('the last letter wins, even on the last life', () => {
    const { round, events } = play(played(start('cat'), 'vwxyzca'), guess('t'));
    expect(events.map(({ type }) => type)).toEqual(['hit', 'won']);
    expect(viewOf(round)).toMatchObject({ outcome: 'won', lives: 1, pattern: 'cat' });
  });

  test.each([
    ['classic', 6],
    ['animals', 5],
    ['coder', 8],
  ] as const)('under %s rules miss number %i loses', (name, lives) => {
    const round = played(start('cat', RULE_SETS[name].rules), 'defghijk'.slice(0, lives - 1));
    expect(play(round, guess('z')).events).toEqual([{ type: 'miss', key: 'z' }, { type: 'lost' }]);
  });

  test('giving up loses, and only then are the missing letters turned over', () => {
    const { round, events } = play(played(start('a-ha'), 'a'), GIVE_UP);
    expect(events).toEqual([{ type: 'lost' }]);
    expect(viewOf(round)).toMatchObject({ outcome: 'lost', pattern: 'a-ha' });
    expect(viewOf(round).tiles.map(({ kind }) => kind)).toEqual(['open', 'given', 'missed', 'open']);
  });

  test.each([guess('z'), solve('cat'), HINT, CLUE, GIVE_UP])('a finished round refuses $type', (move) => {
    expectRefusal(played(start('cat'), 'cat'), move, 'over');
    expectRefusal(played(start('cat'), GIVE_UP), move, 'over');
  });

  test('a move leaves the earlier round as it was', () => {
    const round = played(start('cat'), 'c');
    const copy = structuredClone(round);
    play(round, guess('a'));
    expect(round).toEqual(copy);
  });
});

describe('solving', () => {
  test('the right word opens all that is left', () => {
    const { events } = play(played(start('banana'), 'b'), solve('banana'));
    expect(events).toEqual([{ type: 'solved', positions: [1, 2, 3, 4, 5] }, { type: 'won' }]);
  });

  test.each(['ICE CREAM', 'icecream', ' ice-cream! '])('%j solves "ice cream"', (text) => {
    expect(viewOf(played(start('ice cream'), solve(text))).outcome).toBe('won');
  });

  test.each(['cot', 'ca', 'cats'])('%j for "cat" costs a life and opens nothing', (text) => {
    const { round, events } = play(start('cat'), solve(text));
    expect(events).toEqual([{ type: 'wrong-word' }]);
    expect(viewOf(round)).toMatchObject({ lives: 5, pattern: '___' });
  });

  test('the same wrong word again is free', () => {
    expectRefusal(played(start('cat'), solve('cot')), solve('COT'), 'repeat');
  });

  test.each(['caяt', 'кот', 'cät'])('%j has a letter without a key, and is free', (text) => {
    expectRefusal(start('cat'), solve(text), 'not-a-letter');
  });

  test('a letter without a key that the word shows may be typed, and excuses no wrong answer', () => {
    expect(viewOf(played(start('piñata'), solve('PIÑATA'))).outcome).toBe('won');
    expect(viewOf(played(start('piñata'), solve('piñeta'))).lives).toBe(5);
  });

  test('an answer without letters is free', () => expectRefusal(start('cat'), solve(' 12? '), 'not-a-letter'));
});

describe('help', () => {
  test('a hint opens the first hidden letter everywhere, and leaves lives and combo alone', () => {
    const { round, events } = play(played(start('banana'), 'b'), HINT);
    expect(events).toEqual([{ type: 'hinted', key: 'a', positions: [1, 3, 5] }]);
    expect(viewOf(round)).toMatchObject({ pattern: 'ba_a_a', lives: 6, combo: 1, verdicts: { a: 'hit' } });
  });

  test('a hint never opens the last letter, however many tiles it fills', () => {
    expect(viewOf(played(start('banana'), HINT)).canHint).toBe(true);
    const round = played(start('banana'), HINT, HINT);
    expect(viewOf(round).canHint).toBe(false);
    expectRefusal(round, HINT, 'last-letter');
  });

  test('the clue is sold once', () => {
    const { round, events } = play(start('cat'), CLUE);
    expect(events).toEqual([{ type: 'clue' }]);
    expect(stateOf(round)).toMatchObject({ clueBought: true, lives: 6 });
    expectRefusal(round, CLUE, 'repeat');
  });
});

describe('house rules', () => {
  test('repeats cost: a letter tried before takes a life, in the word or not', () => {
    const round = played(start('cat', { repeatsCost: true }), 'az');
    expect(play(round, guess('a')).events).toEqual([{ type: 'repeat', key: 'a', inWord: true }]);
    expect(play(round, guess('z')).events).toEqual([{ type: 'repeat', key: 'z', inWord: false }]);
    expect(viewOf(played(round, 'az')).lives).toBe(3);
  });

  test('repeats cost: so does a wrong word tried before, but never a slip', () => {
    expect(viewOf(played(start('cat', { repeatsCost: true }), solve('cot'), solve('cot'), '77')).lives).toBe(4);
  });

  test('turns: right and wrong guesses both use one, whatever the lives', () => {
    const round = played(start('planet', { turns: 3, lives: 1 }), 'zp');
    expect(viewOf(round)).toMatchObject({ allowance: 3, lives: 1, misses: 1, outcome: 'playing' });
    expect(play(round, guess('l')).events.map(({ type }) => type)).toEqual(['hit', 'lost']);
  });

  test('turns: the last turn can still win, by letter or by word', () => {
    expect(viewOf(played(start('cat', { turns: 3 }), 'cat'))).toMatchObject({ outcome: 'won', lives: 0 });
    expect(viewOf(played(start('cat', { turns: 1 }), solve('cat')))).toMatchObject({ outcome: 'won', lives: 0 });
  });

  test('turns: help and refused guesses use none', () => {
    expect(viewOf(played(start('planet', { turns: 3 }), HINT, CLUE, 'p7')).lives).toBe(3);
  });

  test.each([
    ['java', 3, 'jav_'],
    ['java', 10, 'jav_'],
    ['a-ha!', 2, 'a-h_!'],
    ['R2-D2', 5, 'R2-_2'],
  ])('reveal: %s with %i shown starts as %s', (word, reveal, pattern) => {
    expect(viewOf(start(word, { reveal })).pattern).toBe(pattern);
  });

  test('reveal: a shown letter must still be guessed where it comes again', () => {
    const { events } = play(start('java', { reveal: 3 }), guess('a'));
    expect(events).toEqual([{ type: 'hit', key: 'a', positions: [3], combo: 1 }, { type: 'won' }]);
  });

  test('reveal: a letter with nothing left to open is no miss, and earns no combo', () => {
    const { events } = play(start('java', { reveal: 3 }), guess('j'));
    expect(events).toEqual([{ type: 'hit', key: 'j', positions: [], combo: 0 }]);
  });

  test('one shot: letters are refused, and one word decides, even with turns set', () => {
    const round = start('java', { oneShot: true, turns: 5 });
    expectRefusal(round, guess('j'), 'whole-word-only');
    expect(viewOf(played(round, solve('java')))).toMatchObject({ outcome: 'won', lives: 1 });
    expect(viewOf(played(round, solve('lava')))).toMatchObject({ outcome: 'lost', lives: 0, allowance: 1 });
  });

  test('one shot outranks turns, and turns outrank lives', () => {
    const houses = [{ lives: 9 }, { lives: 9, turns: 4 }, { lives: 9, turns: 4, oneShot: true }];
    expect(houses.map((house) => allowance({ ...CLASSIC, ...house }))).toEqual([9, 4, 1]);
  });

  test('rules are the same only if every one agrees', () => {
    expect(sameRules(CLASSIC, { ...CLASSIC })).toBe(true);
    const houses = [{ lives: 5 }, { repeatsCost: true }, { turns: 6 }, { reveal: 1 }, { oneShot: true }];
    expect(houses.filter((house) => sameRules(CLASSIC, { ...CLASSIC, ...house }))).toEqual([]);
  });
});

describe('a round from outside', () => {
  test('replays if it was really played', () => {
    const round = played(start('planet'), 'pzz7', HINT, CLUE, solve('plates'), solve('planet'), 'x');
    expect(replays(JSON.parse(JSON.stringify(round)))).toBe(true);
  });

  test.each<[string, Move[]]>([
    ['a repeat', [guess('a'), guess('a')]],
    ['a digit', [guess('7')]],
    ['a move after the end', [GIVE_UP, guess('a')]],
    ['a hint at the last letter', [HINT, HINT, HINT]],
  ])('does not replay with %s', (_, moves) => {
    expect(replays({ ...start('cat'), moves })).toBe(false);
  });

  test.each(['', '1-2', 'кот'])('does not replay if %j hides no letter', (word) => {
    expect(replays(start(word))).toBe(false);
  });
});

test('until the end, two words that answer the guesses alike have the same view', () => {
  // No guess touches w, x, y or z, so a view that tells the two words apart has leaked a hidden letter.
  const words = fc.stringMatching(/^[a-f]{1,3}[w-z][a-fw-z]{0,6}$/);
  const shifted = (word: string) => word.replace(/[w-z]/g, (letter) => 'xyzw'.charAt('wxyz'.indexOf(letter)));
  const property = fc.property(words, fc.stringMatching(/^[a-h]{0,11}$/), (word, letters) => {
    const [one, other] = [word, shifted(word)].map((secret) =>
      viewOf(played(start(secret, { lives: 12, reveal: 1 }), CLUE, letters)),
    );
    expect(one?.outcome).toBe('playing');
    expect(one).toEqual(other);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
