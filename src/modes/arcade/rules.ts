import type { Level } from '../../core/deck';
import { type Game, HURRY_MS, type Step, stepTo } from '../../core/game';
import { type PlayerMove, play, type RoundEvent, stateOf } from '../../core/round';
import { CLASSIC, type Rules } from '../../core/rules';
import { open } from '../../twists/open';
import { sweep } from '../../twists/sweep';
import { use } from '../../twists/twist';

export const ARCADE_RULES: Rules = { ...CLASSIC, lives: 8 };

/** Tuned with `npm run tune`. Times are in milliseconds. */
export const ARCADE = {
  wordsPerTier: 3,
  /** The bar in tier 1, what each tier takes off it, and the least that it holds. */
  bar: { start: 60_000, step: 4000, least: 20_000 },
  /** What a hit wins back. It falls to nothing, so every run ends. */
  refill: { start: 4500, step: 450 },
  hitsPerMultiplier: 2,
  topMultiplier: 5,
  letterPoints: 10,
  wordPoints: 100,
  /** How long a won word stays on screen in a timed run. */
  rest: 2600,
} as const;

const POWERS = { open, sweep };
export type Power = keyof typeof POWERS;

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
  /** It has no clock. Such a game can be played on until it is lost, but none can be begun. */
  relaxed: boolean;
  run: Run;
}

export function newRun(id: string): Run {
  return { id, words: 0, points: 0, hits: 0, time: ARCADE.bar.start, powers: { open: 0, sweep: 0 }, flawless: 0 };
}

/** Only a won word carries a run on. A new run is named `id`. */
export function runAfter(previous: ArcadeGame | undefined, id: string): Run {
  return previous && stateOf(previous.round).outcome === 'won' ? previous.run : newRun(id);
}

export function isLost({ round }: Game): boolean {
  return stateOf(round).outcome === 'lost';
}

/** What is left of a game's run to go on with. */
export function carriedRun(game: ArcadeGame): Run {
  return isLost(game) ? newRun(game.run.id) : game.run;
}

/** Names both the slot and the top ten. */
export function variantOf({ relaxed }: { relaxed: boolean }): string {
  return relaxed ? 'relaxed' : 'arcade';
}

/** The screen calls it the level. Here a level is only how hard a word is. */
export function tierOf({ words }: Run): number {
  return Math.floor(words / ARCADE.wordsPerTier) + 1;
}

export function wordLevel(run: Run): Level {
  const tier = tierOf(run);
  if (tier <= 2) return 'easy';
  return tier <= 4 ? 'medium' : 'hard';
}

export function barOf(run: Run): number {
  return Math.max(ARCADE.bar.least, ARCADE.bar.start - ARCADE.bar.step * (tierOf(run) - 1));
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

export function playArcade(game: ArcadeGame, move: PlayerMove): Step<ArcadeGame> {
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
      const refill = Math.max(0, ARCADE.refill.start - ARCADE.refill.step * (tierOf(run) - 1));
      const points = event.positions.length * ARCADE.letterPoints * multiplierOf(next);
      return { ...next, points: run.points + points, time: Math.min(barOf(run), run.time + refill * hits) };
    }
    case 'miss':
    case 'wrong-word':
      return { ...run, hits: 0 };
    case 'won': {
      const next = { ...run, words: run.words + 1, points: run.points + ARCADE.wordPoints * tierOf(run) };
      const timed = { ...next, time: Math.min(next.time, barOf(next)) };
      return misses > 0 ? timed : withPower({ ...timed, flawless: run.flawless + 1 }, nthPower(run.flawless + 1), 1);
    }
    default:
      return run;
  }
}

/** A power-up is spent only if it does something. */
export function spendPower(game: ArcadeGame, power: Power): Step<ArcadeGame> {
  if (game.run.powers[power] === 0) return { game, events: [] };
  const played = use(game.round, POWERS[power]);
  return stepTo(played.round === game.round ? game : { ...game, run: withPower(game.run, power, -1) }, played);
}

function nthPower(flawless: number): Power {
  return flawless % 2 ? 'open' : 'sweep';
}

function withPower(run: Run, power: Power, change: number): Run {
  return { ...run, powers: { ...run.powers, [power]: run.powers[power] + change } };
}
