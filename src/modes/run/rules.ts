import { type Alphabet, alphabeticalRows } from '../../core/alphabet';
import { type Game, isOver, isWon, type Step, stepTo } from '../../core/game';
import { newRound, type PlayerMove, stateOf, wordOf } from '../../core/round';
import { CLASSIC } from '../../core/rules';
import { wordsLeft } from '../../core/solver/adversary';
import { type Lexicon, lexiconOf } from '../../core/solver/lexicon';
import { backwards } from '../../twists/backwards';
import { dearClue } from '../../twists/dear-clue';
import { duel } from '../../twists/duel';
import { chooseGoldenKey, golden } from '../../twists/golden';
import { openKey } from '../../twists/open';
import { perch } from '../../twists/perch';
import { ruleOut } from '../../twists/sweep';
import { begin, playTwisted, type Twist } from '../../twists/twist';
import { twoVowels } from '../../twists/vowels';
import { CHARMS, type CharmName } from './charms';
import type { Keys } from './charms/charm';
import { BELT_PLACES, type Carried, type Ledger, ledgerOf, type Terms } from './pay';
import {
  chanceFor,
  DOOR_LIVES,
  DOOR_SWEEPS,
  gradeOf,
  isCrowsWord,
  LIVES,
  landAt,
  landIndexAt,
  offerAfter,
  type Plan,
  type Reward,
  rewardAt,
  STEPS,
  twistAt,
  WORDS_IN_LAND,
} from './road';

export const ENDINGS = ['solved', 'spelt', 'clued', 'lost'] as const;
export const INTERLUDES = ['stall', 'doors', 'ending'] as const;

export interface WordResult {
  word: string;
  points: number;
  ending: (typeof ENDINGS)[number];
  misses: number;
}

/** What one word hands on to the next. */
export interface Run {
  id: string;
  plan: Plan;
  belt: Carried[];
  /** The words that she has left behind. In an interlude, the last round's is among them. */
  past: WordResult[];
}

export interface RunRound extends Game {
  run: Run;
  /** Which word of the run this is, from 0. */
  step: number;
  reward?: Reward;
  /** The key of the golden twist. */
  golden?: string;
  /** The keyboard is in alphabetical order, which matters to the crow's perch. */
  alphabetical?: boolean;
  interlude?: (typeof INTERLUDES)[number];
  /** She took a life at the stall, and no charm. */
  rested?: boolean;
}

/** At the stall: takes a charm, giving one up if the belt is full, or with no charm a life. */
export interface Purchase {
  type: 'buy';
  charm?: CharmName;
  givesUp?: CharmName;
}

/** By quarters of the alphabet, from the commonest keys. */
const WORTHS = [1, 2, 3, 5];
/** The golden key must be worth the gamble even to one who has all her lives. */
const GOLDEN_WORTH = 10;

/** A wrong Solve costs one life by the round's own rules, and this takes the second. */
const dearSolve: Twist = { after: (_, [event]) => (event?.type === 'wrong-word' ? [{ type: 'take-life' }] : []) };

function keysOf({ keys }: Plan): Keys {
  const byFrequency = [...keys];
  const worthAt = (rank: number): number => WORTHS[Math.floor((rank * WORTHS.length) / byFrequency.length)] ?? 1;
  return { byFrequency, worth: Object.fromEntries(byFrequency.map((key, rank) => [key, worthAt(rank)])) };
}

export function termsOf({ run, reward, golden }: RunRound): Terms {
  const keys = keysOf(run.plan);
  if (golden) keys.worth[golden] = GOLDEN_WORTH;
  return { belt: run.belt, keys, bold: reward === 'bold' };
}

/** The frame and several parts of the page each ask for the ledger of the same game. */
const ledgers = new WeakMap<RunRound, Ledger>();

/** Only until the interlude, when the belt that the word was played with changes. */
export function ledgerIn(game: RunRound): Ledger {
  const ledger = ledgers.get(game) ?? ledgerOf(game.round, termsOf(game));
  ledgers.set(game, ledger);
  return ledger;
}

export function perchRows({ alphabetical, round: { alphabet } }: RunRound): string[] {
  return alphabetical ? alphabeticalRows(alphabet) : alphabet.rows;
}

/** The crow's twist comes first, so that a charm's bars give way to it. The prices come last, after any life given back. */
export function twistsOf(game: RunRound): Twist[] {
  const { plan, belt } = game.run;
  const name = twistAt(plan, game.step);
  const crows = {
    golden: () => golden(game.golden ?? ''),
    vowels: () => twoVowels,
    perch: () => perch(perchRows(game)),
    backwards: () => backwards,
    // Its chance follows from the moves, so a reload or a second player meets the same replies.
    duel: () => duel({ lexicon: dodgesOf(game), random: chanceFor(plan, `dodge ${game.round.moves.length}`) }),
  };
  const keys = keysOf(plan);
  return [
    ...(name ? [crows[name]()] : []),
    {
      begin: (round) =>
        game.reward === 'letter'
          ? openKey(round, 0)
          : game.reward === 'sweep'
            ? ruleOut(round, keys.byFrequency, DOOR_SWEEPS)
            : [],
    },
    ...belt.flatMap((carried) => CHARMS[carried.name].twist?.(keys) ?? []),
    dearClue,
    dearSolve,
  ];
}

function dodgesOf({ run, step, round }: RunRound): Lexicon {
  return lexiconOf(run.plan.words[step]?.map(({ word }) => word) ?? [], round.alphabet);
}

/** In the duel, how many words the crow can still claim. */
export function dodgesLeft(game: RunRound): number | undefined {
  return game.step === STEPS - 1 ? wordsLeft(game.round, dodgesOf(game)) : undefined;
}

export function playRun<G extends RunRound>(game: G, move: PlayerMove): Step<G> {
  return stepTo(game, playTwisted(game.round, move, twistsOf(game)));
}

/** How many lives a wrong Solve would cost, found by trying one with lives to spare. */
export function wrongSolveCost(game: RunRound): number {
  const round = { ...game.round, rules: { ...game.round.rules, lives: 100 } };
  const tried = playRun({ ...game, round }, { type: 'solve', text: round.word + round.word });
  return stateOf(round).lives - stateOf(tried.game.round).lives;
}

/** The lives that she brings to the next word. */
export function livesAfter(game: RunRound): number {
  const given = gradeOf(game.run.plan).livesBack + Number(Boolean(game.rested));
  return Math.min(LIVES, stateOf(game.round).lives + given);
}

/** The word behind a door of the step after `previous`, or a run's first word. */
export function enter(
  run: Run,
  previous: RunRound | undefined,
  door: number,
  alphabet: Alphabet,
  alphabetical = false,
): Omit<RunRound, 'id'> {
  const { plan } = run;
  const step = previous ? previous.step + 1 : 0;
  const brought = previous ? livesAfter(previous) : LIVES;
  const [reward, twist] = [rewardAt(plan, step, door, brought), twistAt(plan, step)];
  const lives = brought + (reward === 'lives' ? DOOR_LIVES : 0);
  const { word = '', category } = plan.words[step]?.[door] ?? {};
  const round = { ...newRound(word, alphabet, { ...CLASSIC, lives: LIVES }), spent: Math.max(0, LIVES - lives) };
  const game = {
    ...{ run, step, round, category, reward },
    golden: twist === 'golden' ? chooseGoldenKey(round, [...plan.keys], chanceFor(plan, `golden ${door}`)) : undefined,
    alphabetical: twist === 'perch' ? alphabetical : undefined,
  };
  return { ...game, round: begin(round, twistsOf({ ...game, id: '' })) };
}

/** Every word so far, with the one that is being played. */
export function resultsOf(game: RunRound): WordResult[] {
  if (game.interlude) return game.run.past;
  const { points, soFar } = ledgerIn(game);
  const won = soFar.clued ? 'clued' : soFar.guesses.at(-1)?.kind === 'solve' ? 'solved' : 'spelt';
  return [
    ...game.run.past,
    { word: wordOf(game.round), points, ending: isWon(game) ? won : 'lost', misses: soFar.misses },
  ];
}

export function totalOf(results: WordResult[]): number {
  return results.reduce((sum, { points }) => sum + points, 0);
}

export function inLand(results: WordResult[], land: number): WordResult[] {
  return results.slice(land * WORDS_IN_LAND, (land + 1) * WORDS_IN_LAND);
}

/** `short` is a land whose score she did not reach. */
export function fateOf(game: RunRound): 'on' | 'won' | 'lost' | 'short' {
  if (!isOver(game)) return 'on';
  if (!isWon(game)) return 'lost';
  if (!isCrowsWord(game.step)) return 'on';
  if (totalOf(inLand(resultsOf(game), landIndexAt(game.step))) < landAt(game.run.plan, game.step).target)
    return 'short';
  return game.step === STEPS - 1 ? 'won' : 'on';
}

export function landsCleared(game: RunRound): number {
  return (
    landIndexAt(game.step) + Number(isCrowsWord(game.step) && isOver(game) && ['on', 'won'].includes(fateOf(game)))
  );
}

/** Leaves a finished word for the stall or the ending. Its points are put by, and the charms grow. */
export function leaveWord<G extends RunRound>(game: G): G {
  const last = isWon(game) ? ledgerIn(game).payments.at(-1) : undefined;
  const awake = last && !last.before.clued;
  const belt = game.run.belt.map(({ name, grown }) => ({
    name,
    grown: grown + Number(Boolean(awake && CHARMS[name].grows?.(last.guess, last.before))),
  }));
  return {
    ...game,
    run: { ...game.run, belt, past: resultsOf(game) },
    interlude: fateOf(game) === 'on' ? 'stall' : 'ending',
  };
}

export function offerIn({ run, step }: RunRound): CharmName[] {
  return offerAfter(
    run.plan,
    step,
    run.belt.map(({ name }) => name),
  );
}

/** Leaves the stall for the doors. A purchase that cannot be made gives the very same game back. */
export function buy<G extends RunRound>(game: G, { charm, givesUp }: Purchase): G {
  if (game.interlude !== 'stall') return game;
  if (!charm) return { ...game, interlude: 'doors', rested: true };
  const { belt } = game.run;
  const place = belt.length < BELT_PLACES ? belt.length : belt.findIndex(({ name }) => name === givesUp);
  if (place < 0 || !offerIn(game).includes(charm)) return game;
  return {
    ...game,
    interlude: 'doors',
    run: { ...game.run, belt: belt.toSpliced(place, 1, { name: charm, grown: 0 }) },
  };
}
