import { describe, expect, it } from 'vitest';
import { alphabetFor } from '../../src/content/languages';
import { newRound, play, type Round } from '../../src/core/round';
import { CLASSIC } from '../../src/core/rules';
import { narrow, split, wordsOf } from '../../src/core/solver/family';
import { type Lexicon, lexiconOf } from '../../src/core/solver/lexicon';
import { bestKey, solveAll } from '../../src/core/solver/solver';
import { type View, viewOf } from '../../src/core/view';
import { commonWords, ENGLISH, played } from './guessing';

function fitting(words: string[], round: Round): string[] {
  return wordsOf(narrow(lexiconOf(words, round.alphabet), viewOf(round)));
}

function solve(word: string, lexicon: Lexicon, lives = 6): View {
  let round = newRound(word, lexicon.alphabet, { ...CLASSIC, lives });
  while (viewOf(round).outcome === 'playing') {
    const next = play(round, { type: 'guess', key: bestKey(lexicon, viewOf(round)) });
    expect(next.events[0]?.type).not.toBe('refused');
    round = next.round;
  }
  return viewOf(round);
}

describe('the words that fit', () => {
  it('have a found letter just where it shows, and no missed one', () => {
    expect(fitting(['cat', 'bat', 'act', 'baa', 'can', 'cart'], played('cat', ['an']))).toEqual(['cat', 'bat']);
  });

  it('have the spaces and marks of a phrase, in any case', () => {
    const words = ['ice cream', 'Ice Queen', 'ice-cream', 'icebreaks', 'ice_cream'];
    expect(fitting(words, played('ICE CREAM', ['i']))).toEqual(['ice cream', 'Ice Queen']);
  });

  it('have the accent that shows', () => {
    const round = played('pâte', ['a'], { alphabet: alphabetFor('fr') });
    expect(fitting(['pâte', 'pate', 'pâté', 'pâma'], round)).toEqual(['pâte', 'pâté']);
  });

  it('may hide another of a letter that was open from the start', () => {
    expect(fitting(['tent', 'team', 'sent'], played('tent', [], { reveal: 1 }))).toEqual(['tent', 'team']);
  });

  it('owe nothing to the letters that a loss turns over', () => {
    expect(fitting(['cat', 'dog'], played('cat', [{ type: 'give-up' }]))).toEqual(['cat', 'dog']);
  });

  it('split by the positions of a letter, however long the phrase', () => {
    const long = 'x'.repeat(70);
    const words = [`${long}ab`, `${long}ba`, `${long}ac`, `${long}bc`];
    const family = narrow(lexiconOf(words, ENGLISH), viewOf(played(`${long}ab`, [])));
    expect(split(family, 'a').map(wordsOf)).toEqual([[words[0], words[2]], [words[1]], [words[3]]]);
    expect(split(family, 'z')).toMatchObject([{ hit: false }]);
  });
});

describe('the solver', () => {
  it('takes a safe letter that tells words apart over a safe one that does not', () => {
    const lexicon = lexiconOf(['arts', 'arst'], ENGLISH);
    expect(bestKey(lexicon, viewOf(played('arts', [])))).toBe('s');
  });

  it('falls back on common letters for a word that it does not know', () => {
    expect(solve('tease', lexiconOf(['eat', 'sea', 'tee'], ENGLISH))).toMatchObject({ outcome: 'won', misses: 0 });
  });

  it.each([
    ['pl', ['żółw', 'źrebię', 'żuraw', 'łoś', 'wąż']],
    ['el', ['σκύλος', 'Κύπρος', 'γάτα', 'Νέα Ζηλανδία']],
    ['tr', ['Irak', 'İran', 'ırmak', 'inek']],
  ] as const)('wins in %s', (language, words) => {
    const lexicon = lexiconOf(words, alphabetFor(language));
    for (const word of words) expect(solve(word, lexicon).outcome).toBe('won');
  });
});

describe('solving a whole list', () => {
  it('loses on the last life, and counts misses to the end of each word', () => {
    expect(solveAll(['bat', 'cat', 'hat', 'mat'], ENGLISH, 2)).toEqual({
      words: 4,
      won: 2,
      meanMisses: 1.5,
      hardest: ['mat', 'hat', 'cat', 'bat'].map((word, place) => ({ word, misses: 3 - place })),
    });
  });

  it('wins the words that playing move by move wins', () => {
    const words = commonWords().filter((word) => word.length === 4);
    const lexicon = lexiconOf(words, ENGLISH);
    const won = words.filter((word) => solve(word, lexicon, 4).outcome === 'won').length;
    expect(won).toBeLessThan(words.length);
    expect(solveAll(words, ENGLISH, 4).won).toBe(won);
  });

  it('wins nearly all common words with six lives', () => {
    const words = commonWords().filter((word) => word.length >= 4);
    const solved = solveAll(words, ENGLISH, 6);
    expect(solved.won / solved.words).toBeGreaterThan(0.96);
    expect(solved.hardest).toHaveLength(10);
  });

  it('copes with an empty list, repeats, and words that differ only in case', () => {
    expect(solveAll([], ENGLISH, 6)).toEqual({ words: 0, won: 0, meanMisses: 0, hardest: [] });
    expect(solveAll(['may', 'may', 'May', 'MAY'], ENGLISH, 1)).toMatchObject({ words: 3, won: 3 });
  });
});
