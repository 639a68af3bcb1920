import { alphabetFor, type Language } from '../../src/content/languages';
import type { Pack, PackEntry } from '../../src/content/words';
import { LEVELS } from '../../src/core/deck';
import { CLUE_BY_LEVEL } from '../../src/core/game';
import { seeded } from '../../src/core/random';
import { hiddenKeys, newRound, play, stateOf } from '../../src/core/round';
import { CLASSIC } from '../../src/core/rules';
import { lexiconOf } from '../../src/core/solver/lexicon';
import { viewOf } from '../../src/core/view';
import { familiarities } from './entries';
import { readerKey, type Skill } from './players';

/** The rating seeds each word by its spelling. This is one stream for a whole pack, so the luck is fresh. */
const SEED = 1;
/** Where the clue costs points, the player buys it with this many lives left. */
const BUYS_CLUE_AT = 2;

/** The share of real six-life rounds that a player wins at each level, from easy to hard, with that level's clues. */
export function winRates(pack: Pack, language: Language, skill: Skill, roundsPerLevel: number): number[] {
  const known = lexiconOf(
    pack.map(({ word }) => word),
    alphabetFor(language),
  );
  const familiarityOf = familiarities(language);
  const random = seeded(SEED);
  const wins = ({ word, level }: PackEntry): boolean => {
    let round = newRound(word, known.alphabet, CLASSIC);
    for (;;) {
      const view = viewOf(round);
      if (view.outcome !== 'playing') return view.outcome === 'won';
      const clued = { shown: true, 'on-request': view.lives <= BUYS_CLUE_AT, withheld: false }[CLUE_BY_LEVEL[level]];
      const [missing = ''] = hiddenKeys(stateOf(round));
      const key = readerKey(skill, view, known, random, { missing, familiarity: familiarityOf(word), clued });
      round = play(round, { type: 'guess', key }).round;
    }
  };
  return LEVELS.map((level) => {
    const pool = pack.filter((entry) => entry.level === level);
    // Even steps through the pool give each category its share.
    const dealt = Array.from(
      { length: roundsPerLevel },
      (_, n) => pool[Math.floor((n * pool.length) / roundsPerLevel)],
    );
    return (dealt as Pack).filter(wins).length / roundsPerLevel;
  });
}
