// Simulated players, for `npm run tune`. No part of the game imports this.
import { compile } from '../../../scripts/words/compile';
import { familiarities } from '../../../scripts/words/entries';
import { isToldByClue, readerKey, SKILLS, type Skill } from '../../../scripts/words/players';
import { alphabetFor, type Language } from '../../content/languages';
import { type Pack, unpack } from '../../content/words';
import { isOver } from '../../core/game';
import { type Random, seeded } from '../../core/random';
import { hiddenKeys, stateOf } from '../../core/round';
import { type Lexicon, lexiconOf } from '../../core/solver/lexicon';
import { viewOf } from '../../core/view';
import { BETWEEN_WORDS, barredKeys, lookOf } from '../../twists/twist';
import { dealWord } from './deal';
import { goesOn, type JourneyGame, playJourney, starsOf, twistOf, twistsOf } from './rules';
import { STOPS_IN_LAND, STOPS_IN_ROAD } from './stars';

/** What a player made of first tries at one stop. */
export interface Tries {
  cleared: number;
  threeStars: number;
  /** The mean number of guesses in a try that was cleared. */
  guesses: number;
}

/** A covered picture serves as a clue once this little of it is covered. */
const RECOGNISED_AT = 0.5;
/** A clue that costs a life is bought after this many misses in its word. */
const BUYS_CLUE_AFTER = 2;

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
      const tells = dealt.entries.every(({ word }) => isToldByClue(familiarityOf(word), random));
      for (game = { ...dealt.game, id: '' }; !isOver(game); guesses++) {
        const { misses, lives, clueBought } = stateOf(game.round);
        if (game.dearClue && !clueBought && misses >= BUYS_CLUE_AFTER && lives > 1)
          game = playJourney(game, { type: 'clue' }, random).game;
        const clued = game.dearClue ? stateOf(game.round).clueBought : dealt.clued;
        const key = keyFor(game, { clued, tells }, skill, known, familiarityOf, random);
        game = playJourney(game, { type: 'guess', key }, random).game;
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
    Array.from({ length: STOPS_IN_LAND }, (_, index) => walk(land * STOPS_IN_LAND + index, tries)),
  );
}

function keyFor(
  game: JourneyGame,
  { clued, tells }: { clued: boolean; tells: boolean },
  skill: Skill,
  known: Lexicon,
  familiarityOf: (word: string) => number,
  random: Random,
): string {
  const twist = twistOf(game);
  const view = viewOf(game.round);
  const barred = barredKeys(game.round, twistsOf(game));
  const { verdicts } = view;
  if (game.golden && !verdicts[game.golden] && view.lives < view.allowance && random() < 0.5) return game.golden;
  // Of a pair, the player works on the first word that is not whole.
  const words = stateOf(game.round).word.split(BETWEEN_WORDS);
  const cut = [...(words[0] ?? '')].length;
  const onSecond = words.length > 1 && view.tiles.slice(0, cut).every(({ kind }) => kind !== 'hidden');
  const tiles = onSecond ? view.tiles.slice(cut + BETWEEN_WORDS.length) : view.tiles.slice(0, cut);
  const hidden = hiddenKeys(stateOf(game.round));
  const word = {
    missing: hidden.find((key) => !barred.includes(key)) ?? '',
    familiarity: familiarityOf(words[Number(onSecond)] ?? ''),
    clued: twist === 'covered' ? (lookOf(game.round, twistsOf(game)).covered ?? 0) <= RECOGNISED_AT : clued,
  };
  if (word.clued && tells) return word.missing;
  // A word is harder to think of backwards.
  const thinking = twist === 'backwards' ? { ...skill, recall: skill.recall * 0.7 } : skill;
  const key = readerKey(thinking, { tiles, verdicts }, known, random, word);
  if (!barred.includes(key)) return key;
  const others = { ...verdicts, ...Object.fromEntries(barred.map((other) => [other, 'miss' as const])) };
  return readerKey({ ...skill, recall: 0 }, { tiles, verdicts: others }, known, random, word);
}

export function report(runs: number): void {
  const pack = unpack(compile('en'));
  const tries = Math.ceil(runs / 10);
  const percent = (stops: Tries[], figure: keyof Tries): number =>
    stops.reduce((sum, stop) => sum + stop[figure], 0) * 10;
  const walks = (['en', 'de', 'ru', 'nl'] as const).map((language) =>
    byLand(walker(language === 'en' ? pack : unpack(compile(language)), language, SKILLS.casual), tries),
  );
  const skilled = byLand(walker(pack, 'en', SKILLS.skilled), tries);
  console.log(
    '\n| Land | Casual clears | Its hardest stop | Casual ★★★ | Skilled clears | Skilled ★★★ | Guesses | Casual clears in de, ru, nl |',
  );
  console.log('|---|---|---|---|---|---|---|---|');
  for (const [land, stops] of (walks[0] ?? []).entries()) {
    const shares = [
      percent(stops, 'cleared'),
      Math.min(...stops.map(({ cleared }) => cleared * 100)),
      percent(stops, 'threeStars'),
      percent(skilled[land] ?? [], 'cleared'),
      percent(skilled[land] ?? [], 'threeStars'),
    ].map((share) => `${Math.round(share)}%`);
    const others = walks.slice(1).map((walk) => `${Math.round(percent(walk[land] ?? [], 'cleared'))}%`);
    console.log(
      `| ${[land + 1, ...shares, Math.round(percent(stops, 'guesses') / 100), others.join(', ')].join(' | ')} |`,
    );
  }
  console.log(`\n${tries} seeded first tries at each stop.`);
}
