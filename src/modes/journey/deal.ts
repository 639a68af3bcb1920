// Chooses the Journey's words. It knows no mode's contract and loads nothing, so that the tuning script can use it too.
import { atLevel, GROWN_UP, type Pack, type PackEntry } from '../../content/words';
import { type Alphabet, characters, keyOf } from '../../core/alphabet';
import { draw, type Level } from '../../core/deck';
import { isWon } from '../../core/game';
import { pick, type Random, shuffled } from '../../core/random';
import { newRound } from '../../core/round';
import { CLASSIC } from '../../core/rules';
import { lexiconOf } from '../../core/solver/lexicon';
import { carry, leavesEnough } from '../../twists/carry';
import { chooseGoldenKey } from '../../twists/golden';
import { pair } from '../../twists/pair';
import { BETWEEN_WORDS, begin, wordsWanted } from '../../twists/twist';
import { LIVES, stopAt, type TwistName } from './road';
import { goesOn, type JourneyGame, livesLost } from './rules';
import { STOPS_IN_LAND } from './stars';

export interface Supply {
  pack: Pack;
  alphabet: Alphabet;
  alphabetical: boolean;
  seen: string[];
  random: Random;
}

const OFF_THE_ROAD = [...GROWN_UP, 'countries'];
const isShort = (most: number) => (entry: PackEntry) => /^\p{L}+$/u.test(entry.word) && entry.word.length <= most;
const SUITS: Partial<Record<TwistName, (entry: PackEntry) => boolean>> = {
  covered: ({ emoji }) => Boolean(emoji),
  pair: isShort(7),
  backwards: isShort(8),
  duel: isShort(9),
};

/** The road is for every age, a stop should be over in three minutes, and the shortest words are mostly luck. */
function wordsFor(pack: Pack, level: Level, twist: TwistName | undefined): Pack {
  const suits = (twist && SUITS[twist]) ?? (() => true);
  const fits = (entry: PackEntry): boolean =>
    !OFF_THE_ROAD.includes(entry.category) && entry.word.length >= 5 && entry.word.length <= 14 && suits(entry);
  const words = atLevel(pack, 'all', level).filter(fits);
  return words.length >= 20 ? words : pack.filter(fits);
}

function repeatsFirstLetter(word: string, alphabet: Alphabet): boolean {
  const [first, ...rest] = characters(word).map((character) => keyOf(alphabet, character));
  return rest.includes(first);
}

/** Words of one category and length, as near to `count` of them as the pack allows. */
function duelWords(pack: Pack, count: number, { seen, random }: Supply): Pack {
  const groups = new Map<string, Pack>();
  const played = new Set(seen.slice(-100));
  for (const entry of [...wordsFor(pack, 'easy', 'duel'), ...wordsFor(pack, 'medium', 'duel')]) {
    const name = `${entry.category} ${entry.word.length}`;
    if (!played.has(entry.word)) groups.set(name, [...new Set([...(groups.get(name) ?? []), entry])]);
  }
  const bySize = [...groups.values()].sort((a, b) => b.length - a.length);
  const large = bySize.filter(({ length }, rank) => length >= count || rank < 6);
  return shuffled(pick(large, random), random).slice(0, count);
}

/** The next word of a stop that `previous` is part of, or else its first. `entries` are the words of its round. */
export function dealWord(
  stop: number,
  previous: JourneyGame | undefined,
  supply: Supply,
): { game: Omit<JourneyGame, 'id'>; entries: Pack; clued: boolean; seen: string[] } {
  const { pack, alphabet, random } = supply;
  const { twist, words, dodges } = stopAt(stop, alphabet.keys.length);
  const before = previous?.stop === stop && goesOn(previous) && isWon(previous) ? previous : undefined;
  const wordIndex = before ? before.wordIndex + 1 : 0;
  const twists = [twist === 'pair' && pair, twist === 'carry' && before && carry(before.round)].filter((one) => !!one);
  const { level = 'easy', clued = true, shown = 0 } = words[wordIndex] ?? {};
  const pool = twist === 'duel' ? duelWords(pack, dodges, supply) : wordsFor(pack, level, twist);
  // A word that the last one's letters would nearly fill is no fun, and could not be given all of them.
  const fresh =
    twist === 'carry' && before
      ? pool.filter((entry) => leavesEnough(newRound(entry.word, alphabet, CLASSIC), before.round))
      : [];
  // A first letter that is shown looks used up, so it must not be hiding further on as well.
  const plain = shown > 0 ? pool.filter(({ word }) => !repeatsFirstLetter(word, alphabet)) : [];
  const first = draw([fresh, plain].find(({ length }) => length > 0) ?? pool, supply.seen, random);
  const others = pool.filter((entry) => entry !== first.entry);
  const alike = others.filter(({ category }) => category === first.entry.category);
  const second = wordsWanted(twists) > 1 ? draw(alike.length > 0 ? alike : others, first.seen, random) : undefined;
  const entries = second ? [first.entry, second.entry] : [first.entry];
  const rules = { ...CLASSIC, lives: LIVES, reveal: twist === 'duel' ? 0 : shown };
  const word = entries.map((entry) => entry.word).join(BETWEEN_WORDS);
  const round = begin({ ...newRound(word, alphabet, rules), spent: before ? livesLost(before) : 0 }, twists);
  const own: Partial<Record<TwistName, () => Partial<JourneyGame>>> = {
    golden: () => ({
      golden: chooseGoldenKey(
        round,
        lexiconOf(
          pool.map((entry) => entry.word),
          alphabet,
        ).byFrequency,
        random,
      ),
    }),
    pair: () => ({
      parts: entries.map((entry) => entry.word),
      category: alike.length > 0 ? first.entry.category : 'all',
    }),
    perch: () => ({ alphabetical: supply.alphabetical }),
    duel: () => ({ candidates: pool.map((entry) => entry.word), wordsLeft: pool.length }),
  };
  const isClued = clued && twist !== 'duel' && twist !== 'backwards';
  const game = {
    mode: 'journey',
    stop,
    wordIndex,
    round,
    category: first.entry.category,
    ...(isClued && stop >= STOPS_IN_LAND && twist !== 'covered' && { dearClue: true }),
    ...(twist && own[twist]?.()),
  } as const;
  return { game, entries, clued: isClued, seen: (second ?? first).seen };
}
