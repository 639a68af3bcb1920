import { alphabetFor, type Language } from '../../src/content/languages';
import type { Pack } from '../../src/content/words';
import { isOver } from '../../src/core/game';
import { type Random, seeded } from '../../src/core/random';
import { hiddenKeys, type Move, stateOf } from '../../src/core/round';
import { type Lexicon, lexiconOf } from '../../src/core/solver/lexicon';
import { viewOf } from '../../src/core/view';
import { BETWEEN_PAIR, dealWord, dodged } from '../../src/modes/journey/deal';
import { STOPS_IN_LAND, STOPS_IN_ROAD } from '../../src/modes/journey/road';
import {
  barredKeys,
  coveredOf,
  goesOn,
  type JourneyGame,
  playJourney,
  starsOf,
  twistOf,
} from '../../src/modes/journey/rules';
import { familiarities } from '../words/entries';
import { readerKey, type Skill } from '../words/players';

/** What a player made of first tries at one stop. */
export interface Tries {
  cleared: number;
  threeStars: number;
  /** The mean number of guesses in a try that was cleared. */
  guesses: number;
}

/** A covered picture serves as a clue once this little of it is covered. */
const RECOGNISED_AT = 0.5;

/** Gives a way to play many first tries at a stop, each from a seed of its own. */
export function walker(pack: Pack, language: Language, skill: Skill): (stop: number, tries: number) => Tries {
  const alphabet = alphabetFor(language);
  const known = lexiconOf(
    pack.map(({ word }) => word),
    alphabet,
  );
  const familiarityOf = familiarities(language);
  const tryStop = (stop: number, random: Random): { stars: number; guesses: number } => {
    let [game, guesses]: [JourneyGame | undefined, number] = [undefined, 0];
    do {
      const dealt = dealWord(stop, game, { pack, alphabet, alphabetical: false, seen: [], random });
      for (game = { ...dealt.game, id: '' }; !isOver(game); guesses++) {
        const move: Move = { type: 'guess', key: keyFor(game, dealt.clued, skill, known, familiarityOf, random) };
        game = playJourney(game.candidates ? { ...game, round: dodged(game, move, random) } : game, move).game;
      }
    } while (goesOn(game));
    return { stars: starsOf(game), guesses };
  };
  return (stop, tries) => {
    const cleared = Array.from({ length: tries }, (_, n) => tryStop(stop, seeded(stop * 100_003 + n))).filter(
      ({ stars }) => stars > 0,
    );
    return {
      cleared: cleared.length / tries,
      threeStars: cleared.filter(({ stars }) => stars === 3).length / tries,
      guesses: cleared.reduce((sum, { guesses }) => sum + guesses, 0) / Math.max(1, cleared.length),
    };
  };
}

/** The stops of the first walk, land by land. */
export function byLand(walk: ReturnType<typeof walker>, tries: number): Tries[][] {
  return Array.from({ length: STOPS_IN_ROAD / STOPS_IN_LAND }, (_, land) =>
    Array.from({ length: STOPS_IN_LAND }, (_, place) => walk(land * STOPS_IN_LAND + place, tries)),
  );
}

function keyFor(
  game: JourneyGame,
  clued: boolean,
  skill: Skill,
  known: Lexicon,
  familiarityOf: (word: string) => number,
  random: Random,
): string {
  const twist = twistOf(game);
  const view = viewOf(game.round);
  const barred = barredKeys(game);
  const marks = { ...view.marks, ...Object.fromEntries((game.ruledOut ?? []).map((key) => [key, 'miss' as const])) };
  if (game.golden && !marks[game.golden] && view.lives < view.allowance && random() < 0.5) return game.golden;
  // Of a pair, the player works on the first word that is not whole.
  const words = game.round.word.split(BETWEEN_PAIR);
  const cut = [...(words[0] ?? '')].length;
  const onSecond = words.length > 1 && view.tiles.slice(0, cut).every(({ kind }) => kind !== 'hidden');
  const tiles = onSecond ? view.tiles.slice(cut + BETWEEN_PAIR.length) : view.tiles.slice(0, cut);
  const hidden = hiddenKeys(stateOf(game.round));
  const word = {
    missing: hidden.find((key) => !barred.includes(key)) ?? '',
    familiarity: familiarityOf(words[Number(onSecond)] ?? ''),
    clued: twist === 'covered' ? coveredOf(game) <= RECOGNISED_AT : clued,
  };
  // A word is harder to think of backwards.
  const thinking = twist === 'backwards' ? { ...skill, recall: skill.recall * 0.7 } : skill;
  const key = readerKey(thinking, { tiles, marks }, known, random, word);
  if (!barred.includes(key)) return key;
  const others = { ...marks, ...Object.fromEntries(barred.map((other) => [other, 'miss' as const])) };
  return readerKey({ ...skill, recall: 0 }, { tiles, marks: others }, known, random, word);
}
