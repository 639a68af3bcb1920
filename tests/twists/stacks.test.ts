import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import * as schemas from '../../src/app/storage/schemas';
import { alphabetFor, LANGUAGE_CODES } from '../../src/content/languages';
import { loadPack } from '../../src/content/packs';
import { alphabeticalRows } from '../../src/core/alphabet';
import { pick, seeded, shuffled } from '../../src/core/random';
import { hiddenKeys, isGuess, newRound, stateOf } from '../../src/core/round';
import { CLASSIC } from '../../src/core/rules';
import { lexiconOf } from '../../src/core/solver/lexicon';
import { backwards } from '../../src/twists/backwards';
import { carry } from '../../src/twists/carry';
import { covered } from '../../src/twists/covered';
import { duel } from '../../src/twists/duel';
import { golden } from '../../src/twists/golden';
import { open } from '../../src/twists/open';
import { pair } from '../../src/twists/pair';
import { perch } from '../../src/twists/perch';
import { sweep } from '../../src/twists/sweep';
import { BETWEEN_WORDS, barredKeys, begin, playTwisted, use, wordsWanted } from '../../src/twists/twist';
import { twoVowels } from '../../src/twists/vowels';

/** The crow can force one miss for each word that it gives up, so these and the blunders stay under the lives. */
const [CROW_WORDS, BLUNDERS, LIVES] = [6, 5, 12];

/** Each is made from the round's alphabet, some words, and chance. */
const TWISTS = {
  golden: ({ alphabet, random }) => golden(pick([...alphabet.keys], random)),
  secondGolden: (supply) => TWISTS.golden(supply),
  covered: () => covered,
  carry: ({ alphabet, words, random }) => carry(newRound(pick(words, random), alphabet, CLASSIC)),
  pair: () => pair,
  vowels: () => twoVowels,
  perch: ({ alphabet }) => perch(alphabet.rows),
  secondPerch: ({ alphabet }) => perch(alphabeticalRows(alphabet).reverse()),
  backwards: () => backwards,
  duel: ({ alphabet, candidates, random }) => duel({ lexicon: lexiconOf(candidates, alphabet), random }),
};

test('there are 41 alphabets', () => expect(LANGUAGE_CODES).toHaveLength(41));

test.each(LANGUAGE_CODES)('any stack of twists in %s can be won, and its save replays', async (language) => {
  const words = (await loadPack(language)).map(({ word }) => word);
  const names = Object.keys(TWISTS);
  const property = fc.property(
    fc.shuffledSubarray(names, { minLength: 2 }),
    fc.array(fc.constantFrom('blunder', open, sweep), { maxLength: BLUNDERS }),
    fc.record({ strict: fc.boolean(), reveal: fc.nat(1), seed: fc.nat() }),
    (stack, detours, { strict, reveal, seed }) => {
      const [alphabet, random] = [alphabetFor(language, strict), seeded(seed)];
      const { length } = pick(words, random);
      const alike = shuffled(
        words.filter((word) => word.length === length),
        random,
      ).slice(0, CROW_WORDS);
      const partners = Array.from({ length: wordsWanted(stack.includes('pair') ? [pair] : []) - 1 }, () =>
        pick(words, random),
      );
      const candidates = alike.map((word) => [word, ...partners].join(BETWEEN_WORDS));
      const twists = stack.map((name) => TWISTS[name]({ alphabet, words, candidates, random }));
      const setUp = newRound(candidates[0], alphabet, { ...CLASSIC, lives: LIVES, reveal });
      let round = begin(setUp, twists);
      const guesses = [];
      expect(stateOf(round).outcome).toBe('playing');
      for (let state = stateOf(round); state.outcome === 'playing'; state = stateOf(round)) {
        const detour = detours[guesses.length];
        if (typeof detour === 'object') round = use(round, detour, twists).round;
        const now = stateOf(round);
        if (now.outcome !== 'playing') break;
        const barred = barredKeys(round, twists);
        const wanted = detour === 'blunder' ? [...alphabet.keys].filter((key) => !now.verdicts[key]) : hiddenKeys(now);
        // `pick` throws if every missing letter is barred.
        const move = {
          type: 'guess',
          key: pick(
            wanted.filter((key) => !barred.includes(key)),
            random,
          ),
        };
        guesses.push(move);
        const before = round;
        round = playTwisted(round, move, twists).round;
        expect(round.moves.slice(0, before.moves.length + 1)).toEqual([...before.moves, expect.anything()]);
      }
      expect(stateOf(round).outcome).toBe('won');
      // No twist has forged a guess or touched the set-up.
      expect(round.moves.filter(isGuess)).toEqual(guesses);
      expect({ ...round, moves: [] }).toEqual(setUp);
      const loaded = v.parse(schemas.game.round, JSON.parse(JSON.stringify(round)));
      expect(stateOf(loaded)).toEqual(stateOf(round));
    },
  );
  fc.assert(property, { seed: 1, numRuns: Number(process.env.STACKS ?? 40) });
});
