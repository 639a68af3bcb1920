import { keyOf } from '../../core/alphabet';
import type { Level } from '../../core/deck';
import { type Game, HURRY_MS, type Step } from '../../core/game';
import { type Move, play, type RoundEvent, stateOf } from '../../core/round';
import { CLASSIC, type Rules } from '../../core/rules';

export const ARCADE_RULES: Rules = { ...CLASSIC, lives: 8 };

/** Tuned with `npm run tune`. Times are in milliseconds. */
export const ARCADE = {
  wordsPerLevel: 3,
  /** The bar at level 1, what each level takes off it, and the least that it holds. */
  bar: { first: 60_000, step: 4000, least: 20_000 },
  /** What a hit wins back. It falls to nothing, so every run ends. */
  refill: { first: 4500, step: 450 },
  hitsPerMultiplier: 2,
  topMultiplier: 5,
  letterPoints: 10,
  wordPoints: 100,
  /** How long a won word stays on screen in a timed run. */
  rest: 2600,
} as const;

type Power = 'open' | 'sweep';

export interface Run {
  /** Names its entry in the high scores. */
  id: string;
  /** Words won so far. */
  words: number;
  points: number;
  /** Hits in a row, from word to word. */
  hits: number;
  time: number;
  powers: Record<Power, number>;
  flawless: number;
}

export interface ArcadeGame extends Game {
  mode: 'arcade';
  /** No clock. */
  relaxed: boolean;
  run: Run;
  /** Wrong keys that a power-up has taken away in this round. */
  swept: string[];
  /** For each of them, how many moves had been made by then. */
  sweptAt?: number[];
}

export function newRun(id: string): Run {
  return { id, words: 0, points: 0, hits: 0, time: ARCADE.bar.first, powers: { open: 0, sweep: 0 }, flawless: 0 };
}

/** Only a won word carries a run on. A new run is named `id`. */
export function runAfter(previous: ArcadeGame | undefined, id: string): Run {
  return previous && stateOf(previous.round).outcome === 'won' ? previous.run : newRun(id);
}

/** What is left of a game's run to go on with. */
export function carriedRun(game: ArcadeGame): Run {
  return stateOf(game.round).outcome === 'lost' ? newRun(game.run.id) : game.run;
}

/** Names both the slot and the top ten. */
export function variantOf({ relaxed }: { relaxed: boolean }): string {
  return relaxed ? 'relaxed' : 'arcade';
}

export function levelOf({ words }: Run): number {
  return Math.floor(words / ARCADE.wordsPerLevel) + 1;
}

export function wordLevel(run: Run): Level {
  const level = levelOf(run);
  if (level <= 2) return 'easy';
  return level <= 4 ? 'medium' : 'hard';
}

export function barOf(run: Run): number {
  return Math.max(ARCADE.bar.least, ARCADE.bar.first - ARCADE.bar.step * (levelOf(run) - 1));
}

export function multiplierOf({ hits }: Run): number {
  return Math.min(ARCADE.topMultiplier, 1 + Math.floor(hits / ARCADE.hitsPerMultiplier));
}

/** The power-up that this round earned, if it was won without a miss. The two kinds take turns. */
export function powerEarned({ round, run }: ArcadeGame): Power | undefined {
  const { outcome, misses } = stateOf(round);
  return outcome === 'won' && misses === 0 ? nthPower(run.flawless) : undefined;
}

/** Lets time pass. An empty bar loses the word. */
export function elapse(game: ArcadeGame, ms: number): Step<ArcadeGame> {
  if (game.relaxed || stateOf(game.round).outcome !== 'playing') return { game, events: [] };
  const run = { ...game.run, time: Math.max(0, game.run.time - Math.round(ms)) };
  if (run.time === 0) {
    const { round, events } = play(game.round, { type: 'give-up' });
    return { game: { ...game, run, round }, events };
  }
  const newSecond = Math.ceil(run.time / 1000) < Math.ceil(game.run.time / 1000);
  return { game: { ...game, run }, events: newSecond && run.time <= HURRY_MS ? [{ type: 'hurry' }] : [] };
}

export function playArcade(game: ArcadeGame, move: Move): Step<ArcadeGame> {
  if (move.type === 'clue' || (move.type === 'hint' && game.run.powers.open === 0)) return { game, events: [] };
  const key = move.type === 'guess' ? keyOf(game.round.alphabet, move.key) : undefined;
  if (key && game.swept.includes(key)) return { game, events: [{ type: 'refused', reason: 'repeat', key }] };
  const { round, events } = play(game.round, move);
  if (round === game.round) return { game, events };
  const [before, after] = [stateOf(game.round), stateOf(round)];
  const run = events.reduce((sofar, event) => count(sofar, event, after.combo - before.combo, after.misses), game.run);
  return { game: { ...game, round, run }, events };
}

function count(run: Run, event: RoundEvent, hits: number, misses: number): Run {
  switch (event.type) {
    case 'hit':
    case 'solved': {
      const next = { ...run, hits: run.hits + hits };
      const refill = Math.max(0, ARCADE.refill.first - ARCADE.refill.step * (levelOf(run) - 1));
      const points = event.positions.length * ARCADE.letterPoints * multiplierOf(next);
      return { ...next, points: run.points + points, time: Math.min(barOf(run), run.time + refill * hits) };
    }
    case 'miss':
    case 'wrong-word':
      return { ...run, hits: 0 };
    case 'hinted':
      return withPower(run, 'open', -1);
    case 'won': {
      const next = { ...run, words: run.words + 1, points: run.points + ARCADE.wordPoints * levelOf(run) };
      const timed = { ...next, time: Math.min(next.time, barOf(next)) };
      return misses > 0 ? timed : withPower({ ...timed, flawless: run.flawless + 1 }, nthPower(run.flawless + 1), 1);
    }
    default:
      return run;
  }
}

/** Takes away every other wrong key that is still untried. */
export function sweep(game: ArcadeGame): Step<ArcadeGame> {
  const { tiles, marks, outcome } = stateOf(game.round);
  const wrong = (key: string): boolean =>
    !marks[key] && !game.swept.includes(key) && !tiles.some((tile) => tile.key === key);
  const keys = [...game.round.alphabet.keys].filter(wrong).filter((_, index) => index % 2 === 0);
  if (game.run.powers.sweep === 0 || keys.length === 0 || outcome !== 'playing') return { game, events: [] };
  const swept = [...game.swept, ...keys];
  const sweptAt = swept.map((_, index) => game.sweptAt?.[index] ?? game.round.moves.length);
  return {
    game: { ...game, swept, sweptAt, run: withPower(game.run, 'sweep', -1) },
    events: [{ type: 'swept', keys }],
  };
}

function nthPower(flawless: number): Power {
  return flawless % 2 ? 'open' : 'sweep';
}

function withPower(run: Run, power: Power, change: number): Run {
  return { ...run, powers: { ...run.powers, [power]: run.powers[power] + change } };
}
