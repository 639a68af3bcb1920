import { alphabetFor, type Language } from '../../src/content/languages';
import type { Pack } from '../../src/content/words';
import { LEVELS } from '../../src/core/deck';
import { seeded } from '../../src/core/random';
import { newRound, play } from '../../src/core/round';
import { CLASSIC } from '../../src/core/rules';
import { lexiconOf } from '../../src/core/solver/lexicon';
import { viewOf } from '../../src/core/view';
import { nextKey, type Skill } from './players';

/** The rating seeds each word by its spelling. This is one stream for a whole pack, so the luck is fresh. */
const SEED = 1;

/** The share of real six-life rounds, without clues, that a player wins at each level, from easy to hard. */
export function winRates(pack: Pack, language: Language, skill: Skill, roundsPerLevel: number): number[] {
  const words = pack.map(({ word }) => word);
  const known = lexiconOf(words, alphabetFor(language));
  const random = seeded(SEED);
  const wins = (word: string): boolean => {
    let round = newRound(word, known.alphabet, CLASSIC);
    for (;;) {
      const view = viewOf(round);
      if (view.outcome !== 'playing') return view.outcome === 'won';
      round = play(round, { type: 'guess', key: nextKey(skill, view, known, random) }).round;
    }
  };
  return LEVELS.map((level) => {
    const pool = words.filter((_, index) => pack[index]?.level === level);
    // Even steps through the pool give each category its share.
    const dealt = Array.from(
      { length: roundsPerLevel },
      (_, n) => pool[Math.floor((n * pool.length) / roundsPerLevel)],
    );
    return (dealt as string[]).filter(wins).length / roundsPerLevel;
  });
}
