import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LEVELS, type Level } from '../../src/core/deck';
import { pick, seeded } from '../../src/core/random';
import { type Move, type Round, replays, stateOf, wordOf } from '../../src/core/round';
import { LIMITS } from '../../src/core/rules';
import { dodge, wordsLeft } from '../../src/core/solver/adversary';
import { asIf, familyOf, likeliest } from '../../src/core/solver/family';
import { type Lexicon, lexiconOf } from '../../src/core/solver/lexicon';
import { bestKey, solveAll } from '../../src/core/solver/solver';
import { viewOf } from '../../src/core/view';
import { EVIL_LEVELS, evilRound, playEvil } from '../../src/modes/evil/rules';
import { ENGLISH, played } from './guessing';

const WORDS = readFileSync('assets/dictionary/evil.txt', 'utf8').trim().split('\n');
const DICTIONARY = lexiconOf(WORDS, ENGLISH);

const guess = (key: string): Move => ({ type: 'guess', key });
const solve = (text: string): Move => ({ type: 'solve', text });
const knowing = (words: string): Lexicon => lexiconOf(words.split(' '), ENGLISH);

function reply(round: Round, move: Move, lexicon: Lexicon, level: Level = 'easy'): Round {
  return playEvil({ round, level }, move, lexicon, seeded(1)).game.round;
}

function duel(start: Round, level: Level, player: (round: Round) => string): Round {
  let round = start;
  while (viewOf(round).outcome === 'playing') round = reply(round, guess(player(round)), DICTIONARY, level);
  return round;
}

describe('the adversary', () => {
  it('keeps the largest family', () => {
    const lexicon = knowing('cat cot cut bat');
    const round = reply(played('bat', []), guess('c'), lexicon);
    expect(viewOf(round).pattern).toBe('c__');
    expect(wordsLeft(round, lexicon)).toBe(3);
  });

  it('opens as little as it can between families of one size', () => {
    expect(wordOf(reply(played('cat', []), guess('c'), knowing('cat bat')))).toBe('bat');
    expect(wordOf(reply(played('see', ['s']), guess('e'), knowing('see sea')))).toBe('sea');
  });

  it('looks ahead, at the top level, to a smaller family that is harder to tell apart', () => {
    const lexicon = knowing('bill fill hill mill rose sore ores roes eros');
    expect(viewOf(reply(played('bill', []), guess('i'), lexicon, 'medium')).pattern).toBe('____');
    expect(viewOf(reply(played('rose', []), guess('i'), lexicon, 'hard')).pattern).toBe('_i__');
    expect(viewOf(reply(played('bill', [], { lives: 1 }), guess('i'), lexicon, 'hard')).outcome).toBe('lost');
  });

  it('turns down whole words until only one is left', () => {
    const lexicon = knowing('cat bat');
    const round = reply(played('cat', []), solve('CAT'), lexicon);
    expect(viewOf(round)).toMatchObject({ outcome: 'playing', misses: 1 });
    expect(wordsLeft(round, lexicon)).toBe(1);
    expect(viewOf(reply(round, solve('bat'), lexicon)).outcome).toBe('won');
  });

  it('tells a word from one that has a letter without a key', () => {
    expect(wordsLeft(played('café', [solve('caf'), solve('caté')]), knowing('café caté'))).toBe(1);
  });

  it('leaves alone a move that is refused, or that it has no need to dodge', () => {
    const round = played('cat', ['a']);
    for (const move of [guess('a'), guess('7'), solve('hat'), { type: 'hint' }, { type: 'give-up' }] as Move[]) {
      expect(dodge(round, move, { lexicon: knowing('cat bat hat'), looksAhead: true, random: seeded(1) })).toBe('cat');
    }
  });

  it('goes on from a saved witness that its dictionary has lost', () => {
    const saved = played('cat', ['a']);
    expect(wordsLeft(saved, knowing('bat dog'))).toBe(2);
    expect(wordOf(reply(saved, guess('c'), knowing('bat dog')))).toBe('bat');
    expect(viewOf(reply(saved, guess('c'), knowing('dog'), 'hard')).pattern).toBe('ca_');
  });

  it('cannot start without a word of the right length', () => {
    expect(() => evilRound('easy', 8, knowing('cat'), seeded(1))).toThrow(RangeError);
  });

  it('stays true to all it has said', () => {
    const moves = fc.oneof(
      { weight: 12, arbitrary: fc.constantFrom(...ENGLISH.keys).map(guess) },
      fc.constant<Move>({ type: 'hint' }),
      fc.constant('the witness' as const),
    );
    const said = (round: Round) => {
      const { tiles, verdicts, wrongWords, lives, outcome } = stateOf(round);
      return { shown: tiles.map((tile) => tile.open && tile.character), verdicts, wrongWords, lives, outcome };
    };
    const games = fc.property(
      fc.constantFrom(...LEVELS),
      fc.nat(),
      fc.array(moves, { minLength: 10, maxLength: 30 }),
      (level, seed, script) => {
        const random = seeded(seed);
        let round = evilRound(level, pick(EVIL_LEVELS[level].lengths, random), DICTIONARY, random);
        const history = [{ moves: round.moves, said: said(round), left: wordsLeft(round, DICTIONARY) }];
        for (const step of script) {
          const move = step === 'the witness' ? solve(wordOf(round)) : step;
          round = playEvil({ round, level }, move, DICTIONARY, random).game.round;
          history.push({ moves: round.moves, said: said(round), left: wordsLeft(round, DICTIONARY) });
        }
        expect(WORDS.includes(wordOf(round)) && replays(round)).toBe(true);
        expect(history.map(({ moves }) => said(asIf({ ...round, moves }, wordOf(round))))).toEqual(
          history.map((then) => then.said),
        );
        const counter = history.map(({ left }) => left);
        expect(counter).toEqual(counter.toSorted((a, b) => b - a));
      },
    );
    fc.assert(games, { seed: 1, numRuns: 60 });
  });

  it('forces more misses from a likeliest-letter player by looking ahead', () => {
    const player = (round: Round): string => {
      const untried = [...ENGLISH.keys].filter((key) => !viewOf(round).verdicts[key]);
      return likeliest(familyOf(round, DICTIONARY), untried) as string;
    };
    const forced = (level: Level): number[] =>
      ['word', 'words', 'worded', 'wording', 'wordless'].map(
        (witness) => viewOf(duel(played(witness, [], { lives: 26 }), level, player)).misses,
      );
    const largest = forced('medium');
    const gains = forced('hard').map((misses, index) => misses - (largest[index] as number));
    expect(Math.min(...gains)).toBeGreaterThanOrEqual(0);
    expect(gains.reduce((sum, gain) => sum + gain)).toBeGreaterThanOrEqual(5);
  });
});

const GAMES = LEVELS.flatMap((level) => EVIL_LEVELS[level].lengths.map((length) => [level, length]));

describe.each(GAMES)('the %s level with %i letters', (level, length) => {
  const { lives } = EVIL_LEVELS[level];

  it('is won by the solver', () => {
    const start = evilRound(level, length, DICTIONARY, seeded(2));
    expect(viewOf(start)).toMatchObject({ pattern: '_'.repeat(length), lives });
    expect(lives).toBeLessThanOrEqual(LIMITS.lives.max);
    expect(viewOf(duel(start, level, (round) => bestKey(DICTIONARY, viewOf(round)))).outcome).toBe('won');
  });

  it('could not be saved by any dodging, as the solver wins every word', () => {
    const words = WORDS.filter((word) => word.length === length);
    expect(solveAll(words, ENGLISH, lives).won).toBe(words.length);
  });
});
