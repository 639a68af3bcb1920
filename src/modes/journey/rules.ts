import { type Alphabet, alphabeticalRows, characters, keyOf, tidy } from '../../core/alphabet';
import { type Game, type GameEvent, isOver, isWon, type Step } from '../../core/game';
import { pick, type Random } from '../../core/random';
import { hiddenKeys, type Move, opening, play, type Round, stateOf } from '../../core/round';
import { allowance } from '../../core/rules';
import { starsFor, stopAt, type Twist } from './road';

export interface JourneyGame extends Game {
  mode: 'journey';
  stop: number;
  /** Which word of the stop this is, from 0. */
  place: number;
  /** `golden`: the key that gives a life back if it is in the word. */
  golden?: string;
  /** `carry`: the keys that earlier words had and this one lacks. */
  ruledOut?: string[];
  /** `perch`: the keyboard is in alphabetical order. */
  alphabetical?: boolean;
  /** `covered`: the clue for one who cannot see the picture. */
  spoken?: string;
  /** `duel`: the words that the crow began with. */
  candidates?: string[];
  /** `duel`: how many of them still fit. */
  left?: number;
}

const VOWELS_ALLOWED = 2;
const VOWEL = /^[aeiouyæøœıəаеиоуыэюяіїєәөұүαεηιουωաեէըիոօაეიოუ]/;
/** The golden key is in the word this often, so that trying it is a gamble that mostly pays. */
const GOLDEN_CHANCE = 0.75;
/** Letters that are carried over leave at least this many keys to find. */
const LEFT_TO_FIND = 2;

export function twistOf({ stop }: JourneyGame): Twist | undefined {
  return stopAt(stop).twist;
}

export function livesLost({ round }: Game): number {
  return allowance(round.rules) - stateOf(round).lives;
}

/** The stars of a stop whose last word is won, and else 0. */
export function starsOf(game: JourneyGame): number {
  return isWon(game) && game.place >= stopAt(game.stop).words.length - 1 ? starsFor(livesLost(game)) : 0;
}

/** Whether the stop is neither cleared nor lost. */
export function goesOn(game: JourneyGame): boolean {
  return !isOver(game) || (isWon(game) && starsOf(game) === 0);
}

function vowelsOf({ keys }: Alphabet): string[] {
  // Й and Ў are consonants, though they are written as vowels with a mark.
  return [...keys].filter((key) => VOWEL.test(key.normalize('NFD')) && !'йў'.includes(key));
}

/** The row that the crow sits on for this turn. It keeps off a row that has all the missing letters. */
export function perchOf({ round, alphabetical }: JourneyGame): { row: number; keys: string[] } | undefined {
  const rows = alphabetical ? alphabeticalRows(round.alphabet) : round.alphabet.rows;
  const row = (round.moves.length + 1) % rows.length;
  const keys = [...(rows[row] ?? '')];
  return hiddenKeys(stateOf(round)).every((key) => keys.includes(key)) ? undefined : { row, keys };
}

/** The untried keys that may not be guessed now. */
export function barredKeys(game: JourneyGame): string[] {
  const [twist, { marks }] = [twistOf(game), stateOf(game.round)];
  const untried = (keys: string[] = []): string[] => keys.filter((key) => !marks[key]);
  if (twist === 'perch') return untried(perchOf(game)?.keys);
  if (twist !== 'vowels') return [];
  const vowels = vowelsOf(game.round.alphabet);
  return vowels.length - untried(vowels).length >= VOWELS_ALLOWED ? untried(vowels) : [];
}

/** How much of the picture is still covered. It is all open before the last letter is found. */
export function coveredOf({ round }: Game): number {
  const [all, left] = [opening(round), stateOf(round)].map((state) => hiddenKeys(state).length) as [number, number];
  return Math.max(0, 0.85 - (all - left) / Math.max(1, all - 1));
}

/** A key that is rarely tried early, since a golden E would be no choice at all. */
export function goldenKey(round: Round, byFrequency: readonly string[], random: Random): string {
  const hidden = hiddenKeys(stateOf(round));
  const middling = byFrequency.slice(4, 20);
  const [hits, misses] = [
    middling.filter((key) => hidden.includes(key)),
    middling.filter((key) => !hidden.includes(key)),
  ];
  const wanted = random() < GOLDEN_CHANCE ? hits : misses;
  return pick(wanted.length > 0 ? wanted : hidden, random);
}

function keysOf({ word }: Round, alphabet: Alphabet): string[] {
  return [...new Set(characters(word).flatMap((character) => keyOf(alphabet, character) ?? []))];
}

/** Whether a round has more to find than the letters of the one before, and a first letter that is shown. */
export function leavesEnough(round: Round, before: Round): boolean {
  const found = keysOf(before, round.alphabet);
  return keysOf(round, round.alphabet).filter((key) => !found.includes(key)).length > LEFT_TO_FIND;
}

/** Starts a round with the letters that the word before it had. */
export function carried(round: Round, before: Round): Pick<JourneyGame, 'round' | 'ruledOut'> {
  const found = keysOf(before, round.alphabet);
  const hidden = hiddenKeys(stateOf(round));
  const given = hidden.filter((key) => found.includes(key)).slice(0, Math.max(0, hidden.length - LEFT_TO_FIND));
  return {
    round: { ...round, moves: given.map((key) => ({ type: 'guess', key })) },
    ruledOut: found.filter((key) => !keysOf(round, round.alphabet).includes(key)),
  };
}

/** A move under the stop's twist. There is no help. In a duel, the crow has dodged before this. */
export function playJourney(game: JourneyGame, move: Move): Step<JourneyGame> {
  if (move.type === 'hint' || move.type === 'clue') return { game, events: [] };
  const key = (move.type === 'guess' && !isOver(game) && keyOf(game.round.alphabet, tidy(move.key))) || '';
  if (game.ruledOut?.includes(key)) return { game, events: [{ type: 'refused', reason: 'repeat', key }] };
  if (barredKeys(game).includes(key)) return { game, events: [{ type: 'refused', reason: 'barred' }] };
  const { round, events } = play(game.round, move);
  if (round === game.round) return { game, events };
  const step = { game: { ...game, round }, events };
  // Solving the word finds the golden key too.
  const findsGold = [game.round, round].map((held) => stateOf(held).marks[game.golden ?? ''] === 'hit');
  if (!findsGold[0] && findsGold[1] && livesLost(step.game) > 0) return healed(step);
  return twistOf(game) === 'vowels' ? withLastVowels(step) : step;
}

function healed({ game, events }: Step<JourneyGame>): Step<JourneyGame> {
  const round = { ...game.round, spent: (game.round.spent ?? 0) - 1 };
  return { game: { ...game, round }, events: [...events, { type: 'healed' }] };
}

/** Once only barred vowels are missing they open by themselves, or the word could not be won. */
function withLastVowels({ game, events }: Step<JourneyGame>): Step<JourneyGame> {
  const [hidden, barred] = [hiddenKeys(stateOf(game.round)), barredKeys(game)];
  if (isOver(game) || hidden.some((key) => !barred.includes(key))) return { game, events };
  const moves = [...game.round.moves, ...hidden.map((key): Move => ({ type: 'guess', key }))];
  return {
    game: { ...game, round: { ...game.round, moves } },
    events: [...events, { type: 'won' } satisfies GameEvent],
  };
}
