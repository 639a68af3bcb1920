// Simulated players' words, choices and whole runs.
import { isOver } from '../../../core/game';
import { pick, type Random, seeded } from '../../../core/random';
import { isGuess, stateOf } from '../../../core/round';
import { CHARM_NAMES, CHARMS, type CharmName } from '../charms';
import type { Family } from '../charms/charm';
import { BELT_PLACES, type Carried } from '../pay';
import { wordsFor } from '../plan';
import { landAt, landIndexAt, type Plan, STEPS, stockOf, twistAt, WORDS_IN_LAND } from '../road';
import {
  buy,
  enter,
  fateOf,
  inLand,
  landsCleared,
  leaveWord,
  ledgerIn,
  livesAfter,
  offerIn,
  playRun,
  type Run,
  type RunRound,
  termsOf,
  totalOf,
} from '../rules';
import { Mind, type Skill, type Vocabulary } from './mind';
import { moveFor, type Timing } from './moves';

export interface Player {
  skill: Skill;
  timing?: Timing;
  /** She takes a charm of this family wherever she can. */
  family?: Family;
  /** Stands in for the first offer. */
  firstOffer?: CharmName[];
  grade?: number;
  /** The charms that she has unlocked. By default, all. */
  stock?: CharmName[];
}

/** Seconds. They are chosen, not measured on people. */
const TAKES = { guess: 4.5, clue: 5, solve: 9, afterWord: 4, stall: 9, doors: 4 };

function planFor(seed: number, { language, keys, pack }: Vocabulary, { grade = 0, stock = CHARM_NAMES }: Player): Plan {
  return { language, seed, grade, stock: stockOf({ seed }, stock), keys, words: wordsFor({ seed, grade }, pack) };
}

function playWord(
  dealt: Omit<RunRound, 'id'>,
  player: Player,
  vocabulary: Vocabulary,
  random: Random,
): { game: RunRound; seconds: number } {
  const { skill, timing = 'best' } = player;
  let [game, seconds]: [RunRound, number] = [
    { ...dealt, id: '', clue: dealt.step < STEPS - 1 ? '?' : undefined },
    TAKES.afterWord,
  ];
  const mind = new Mind(skill, vocabulary, `${game.category} ${stateOf(game.round).tiles.length}`, random);
  const terms = random() < skill.attention ? termsOf(game) : { ...termsOf(game), belt: [] };
  const ease = twistAt(game.run.plan, game.step) === 'backwards' ? 0.7 : 1;
  while (!isOver(game)) {
    const turn = {
      game,
      terms,
      timing,
      vocabulary,
      random,
      focus: skill.focus,
      idea: mind.think(stateOf(game.round), ease),
    };
    const move = moveFor(turn);
    const next = playRun(game, move).game;
    if (next === game) throw new Error(`A simulated move was refused: ${JSON.stringify(move)}`);
    game = next;
    seconds += TAKES[move.type as 'guess'];
  }
  return { game, seconds };
}

/** How much a belt is worth, as the logarithm of what it multiplies the pay by. A life saved counts too. */
export type Appraiser = (belt: CharmName[]) => number;

const LIFE_IS_WORTH = 0.15;

/** Learns what each charm and each pair is worth by playing the same `words` with them, as a regular would have. */
export function appraiser(vocabulary: Vocabulary, skill: Skill, words: number): Appraiser {
  const plans = Array.from({ length: Math.ceil(words / 6) }, (_, seed) => planFor(1e6 + seed, vocabulary, { skill }));
  const known = new Map<string, number>();
  const worthOf = (...names: CharmName[]): number => {
    const id = names.sort().join();
    if (!known.has(id)) known.set(id, measure(names));
    return Number(known.get(id));
  };
  const measure = (names: CharmName[]): number => {
    let [points, lives] = [0, 0];
    for (const plan of plans) {
      let run: Run = { id: '', plan, belt: names.map((name) => ({ name, grown: 1 })), past: [] };
      let previous: RunRound | undefined;
      for (let step = 0; step < 6; step++) {
        const dealt = enter(run, previous, step % 2, vocabulary.alphabet);
        const { game } = playWord(
          { ...dealt, reward: dealt.reward === 'bold' ? undefined : dealt.reward },
          { skill },
          vocabulary,
          seeded(plan.seed * 7 + step),
        );
        const { points: paid, soFar } = ledgerIn(game);
        points += paid;
        lives += dealt.round.rules.lives - Number(dealt.round.spent) - soFar.lives + (soFar.lives > 0 ? 0 : 4);
        previous = leaveWord(game);
        if (soFar.lives === 0) previous = { ...previous, round: { ...dealt.round, moves: [] } };
        ({ run } = previous);
      }
    }
    return Math.log(points) - (LIFE_IS_WORTH * lives) / (plans.length * 6);
  };
  return (belt) => {
    const gain = (...names: CharmName[]): number => worthOf(...names) - worthOf();
    const pairs = belt.flatMap((a, index) => belt.slice(index + 1).map((b) => gain(a, b) - gain(a) - gain(b)));
    // Pairs are measured on few words, so they count for half.
    return belt.reduce((sum, name) => sum + gain(name), 0) + pairs.reduce((sum, both) => sum + both, 0) / 2;
  };
}

function shop(game: RunRound, player: Player, appraise: Appraiser, random: Random): RunRound {
  const { belt } = game.run;
  const forced = game.step === 0 ? player.firstOffer : undefined;
  const places = belt.length < BELT_PLACES ? [belt.length] : [...belt.keys()];
  const belts = (forced ?? offerIn(game)).flatMap((name) =>
    places.map((place) => belt.toSpliced(place, 1, { name, grown: 0 })),
  );
  const meritOf = (some: Carried[]): number =>
    appraise(some.map(({ name }) => name)) +
    some.reduce(
      (sum, { name, grown }) =>
        sum +
        0.05 * (grown - (CHARMS[name].grows ? game.step / 3 : 0)) +
        (CHARMS[name].family === player.family ? 1 : 0),
      0,
    );
  const careful = random() < player.skill.care;
  const choices = belt.length < BELT_PLACES ? belts : [belt, ...belts];
  const chosen = careful
    ? choices.reduce((best, one) => (meritOf(one) > meritOf(best) ? one : best))
    : pick(choices, random);
  return chosen === belt
    ? buy(game, { type: 'buy' })
    : { ...game, interlude: 'doors', run: { ...game.run, belt: chosen } };
}

/** She takes the harder word if she needs points more than lives. */
function doorFor(game: RunRound): number {
  const [{ plan, past, belt }, step] = [game.run, game.step + 1];
  if (step === STEPS - 1) return 0;
  const toCome = WORDS_IN_LAND - (step % WORDS_IN_LAND);
  const needed = landAt(plan, step).target - totalOf(inLand(past, landIndexAt(step)));
  const short = plan.words[step]?.map(({ word }) => word.length <= 6) ?? [];
  if (needed <= 0 || livesAfter(game) < 8) return 0;
  if (belt.some(({ name }) => name === 'mouse') && short[0] !== short[1]) return short.indexOf(true);
  return Number(needed / toCome > totalOf(past.slice(-2)) / 5);
}

export interface Outcome {
  won: boolean;
  fate: string;
  lands: number;
  points: number;
  seconds: number;
  belt: CharmName[];
  game: RunRound;
}

/** The share of words in which a player with only this charm makes another move than with none. */
export function changesMoves(name: CharmName, skill: Skill, vocabulary: Vocabulary, words: number): number {
  const movesWith = (belt: Carried[], seed: number): string => {
    const run = { id: '', plan: planFor(seed, vocabulary, { skill }), belt, past: [] };
    const first = { ...enter(run, undefined, 0, vocabulary.alphabet), id: '' };
    const { game } = playWord(enter(run, first, seed % 2, vocabulary.alphabet), { skill }, vocabulary, seeded(seed));
    return JSON.stringify(game.round.moves.filter(isGuess));
  };
  const seeds = Array.from({ length: words }, (_, seed) => seed);
  return seeds.filter((seed) => movesWith([{ name, grown: 1 }], seed) !== movesWith([], seed)).length / words;
}

/** The same `count` seeded runs for every player. */
export function playRuns(player: Player, vocabulary: Vocabulary, appraise: Appraiser, count: number): Outcome[] {
  return Array.from({ length: count }, (_, seed) => {
    const random = seeded(seed);
    let dealt = enter(
      { id: '', plan: planFor(seed, vocabulary, player), belt: [], past: [] },
      undefined,
      0,
      vocabulary.alphabet,
    );
    for (let seconds = 0; ; seconds += TAKES.stall + TAKES.doors) {
      const played = playWord(dealt, player, vocabulary, random);
      const game = leaveWord(played.game);
      seconds += played.seconds;
      if (game.interlude === 'ending') {
        const [fate, belt] = [fateOf(game), game.run.belt.map(({ name }) => name)];
        return {
          won: fate === 'won',
          fate,
          lands: landsCleared(game),
          points: totalOf(game.run.past),
          seconds,
          belt,
          game,
        };
      }
      const ready = shop(game, player, appraise, random);
      dealt = enter(ready.run, ready, doorFor(ready), vocabulary.alphabet);
    }
  });
}
