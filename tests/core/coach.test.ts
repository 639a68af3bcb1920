import { describe, expect, it } from 'vitest';
import { review } from '../../src/core/solver/coach';
import { lexiconOf } from '../../src/core/solver/lexicon';
import { ENGLISH, played } from './guessing';

const LIST = lexiconOf(['bat', 'cat', 'cot', 'cut', 'dog', 'hat', 'mat', 'rat'], ENGLISH);

describe('the coach', () => {
  it('gives each guess its odds, the words that it left and the likeliest letter', () => {
    const [first, second] = review(played('cot', ['ac']), LIST).guesses;
    expect(first).toEqual({
      key: 'a',
      hit: false,
      chance: 5 / 8,
      wordsBefore: 8,
      wordsAfter: 3,
      wordsLeft: 3,
      examples: ['cot', 'cut', 'dog'],
      bestKey: 't',
      bestChance: 7 / 8,
    });
    // O and T were as likely, so the player's own letter stands.
    expect(second).toMatchObject({ hit: true, chance: 2 / 3, wordsAfter: 2, bestKey: 'c', bestChance: 2 / 3 });
  });

  it('says the same of two words that looked the same', () => {
    const [cat, hat] = ['cat', 'hat'].map((word) => review(played(word, ['azb'], { lives: 2 }), LIST));
    expect(cat).toEqual(hat);
    expect(cat?.guesses.at(-1)?.examples).toEqual(['cat', 'hat', 'mat']);
  });

  it('picks a few examples from all over the list', () => {
    expect(review(played('cat', ['z']), LIST).guesses[0]?.examples).toEqual(['bat', 'cot', 'hat']);
  });

  it('counts what hints and wrong words showed, but reviews only new letters', () => {
    const round = played('cat', [{ type: 'hint' }, { type: 'solve', text: 'cut' }, 'aa'], { repeatsCost: true });
    expect(review(round, LIST).guesses).toMatchObject([{ key: 'a', chance: 1 / 2, wordsBefore: 2, wordsAfter: 1 }]);
  });

  it('counts letters that were open from the start, and advises one only if it opens more', () => {
    const [guess] = review(played('cat', ['a'], { reveal: 1 }), LIST).guesses;
    expect(guess).toMatchObject({ wordsBefore: 3, bestKey: 't' });
    const [again] = review(played('dad', ['z'], { reveal: 1 }), lexiconOf(['dad', 'did'], ENGLISH)).guesses;
    expect(again).toMatchObject({ bestKey: 'd', bestChance: 1 });
  });

  it('quotes no word that a wrong Solve has ruled out since', () => {
    const round = played('cot', ['c', { type: 'solve', text: 'cat' }, { type: 'solve', text: 'cot' }]);
    expect(review(round, LIST).guesses).toMatchObject([{ wordsAfter: 3, wordsLeft: 2, examples: ['cot', 'cut'] }]);
  });

  it('counts keys as ruled out from the moment at which they were', () => {
    const { guesses } = review(played('cot', ['t', { type: 'rule-out', keys: ['a'] }, 'o']), LIST);
    expect(guesses).toMatchObject([
      { wordsBefore: 8, wordsAfter: 7, examples: ['cot', 'cut'] },
      { wordsBefore: 2, chance: 1 / 2 },
    ]);
  });

  it('counts no words where the list has none that fit', () => {
    const { guesses, highlight } = review(played('zebra', ['ze']), LIST);
    expect(guesses[0]).toMatchObject({ chance: 0, wordsBefore: 0, examples: [], bestKey: 'z', bestChance: 0 });
    expect(highlight).toBeUndefined();
  });
});

describe('the highlight', () => {
  const of = (word: string, keys: string, lives = 6) => review(played(word, [keys], { lives }), LIST).highlight;

  it('of a win is the hit that narrowed the most', () => {
    expect(of('cot', 'atoc')).toMatchObject({ kind: 'best', guess: { key: 'o' } });
  });

  it('of a loss is the miss that was likeliest to hit', () => {
    expect(of('dog', 'zto', 2)).toMatchObject({ kind: 'unlucky', guess: { key: 't' } });
    expect(of('cut', 'taz', 2)).toMatchObject({ kind: 'unlucky', guess: { key: 'a' } });
  });

  it('of a loss by long shots is its best hit', () => {
    expect(of('cat', 'azq', 2)).toMatchObject({ kind: 'best', guess: { key: 'a' } });
  });

  it('is absent where all that was tried had no chance', () => {
    expect(review(played('cat', ['qx', { type: 'give-up' }]), LIST).highlight).toBeUndefined();
  });

  it('against an adversary is what it dodged, never luck', () => {
    const { highlight } = review(played('dog', ['zt'], { lives: 2 }), LIST, true);
    expect(highlight).toMatchObject({ kind: 'dodged', guess: { key: 't', chance: 7 / 8 } });
  });

  it('is absent where no letter was guessed', () => {
    expect(review(played('cat', [{ type: 'solve', text: 'cat' }]), LIST)).toEqual({
      guesses: [],
      highlight: undefined,
    });
  });
});
