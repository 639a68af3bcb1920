import { describe, expect, test } from 'vitest';
import { stateOf } from '../../src/core/round';
import { viewOf } from '../../src/core/view';
import {
  ARCADE,
  ARCADE_RULES,
  type ArcadeGame,
  barOf,
  elapse,
  multiplierOf,
  newRun,
  playArcade,
  powerEarned,
  type Run,
  runAfter,
  spendPower,
  wordLevel,
} from '../../src/modes/arcade/rules';
import { GIVE_UP, guess, solve, start } from '../core/rounds';

const SWEEP = { type: 'sweep' } as const;
const OPEN = { type: 'open' } as const;
const runWith = (run: Partial<Run>) => ({ ...newRun('run'), ...run });

function arcade(word: string, run: Partial<Run> = {}): ArcadeGame {
  const round = start(word, ARCADE_RULES);
  return { mode: 'arcade', id: 'round', round, relaxed: false, run: runWith(run) };
}

function moved(game: ArcadeGame, ...moves: (Move | string)[]) {
  return moves
    .flatMap((move) => (typeof move === 'string' ? [...move].map(guess) : [move]))
    .reduce(
      (current, move) =>
        (move === SWEEP || move === OPEN ? spendPower(current, move.type) : playArcade(current, move)).game,
      game,
    );
}

describe('points', () => {
  test('each tile scores by the multiplier, and the word by the level', () => {
    expect(moved(arcade('banana'), 'ban').run).toMatchObject({ points: 10 + 3 * 20 + 2 * 20 + 100, words: 1, hits: 3 });
    expect(moved(arcade('aa', { words: 3 }), 'a').run.points).toBe(20 + 200);
  });

  test('the multiplier stops at five; a miss or a wrong word breaks it, and a slip does not', () => {
    const hot = arcade('cat', { hits: 40 });
    const multipliers = ['c', 'z', solve('cot'), '7'].map((move) => multiplierOf(moved(hot, move).run));
    expect(multipliers).toEqual([5, 1, 1, 5]);
  });

  test('solving counts every missing letter as a hit', () => {
    expect(moved(arcade('planet'), 'p', solve('planet')).run).toMatchObject({ hits: 6, points: 10 + 5 * 40 + 100 });
  });
});

describe('the clock', () => {
  test('a hit wins time, up to a full bar, until the levels have taken that away', () => {
    expect(moved(arcade('cat', { time: 1000 }), 'c').run.time).toBe(1000 + ARCADE.refill.start);
    expect(moved(arcade('cat'), 'c').run.time).toBe(ARCADE.bar.start);
    expect(moved(arcade('cat', { time: 1000, words: 99 }), 'c').run.time).toBe(1000);
  });

  test('levels bring harder words and a shorter bar', () => {
    const levels = [5, 6, 11, 12].map((words) => wordLevel(runWith({ words })));
    expect(levels).toEqual(['easy', 'medium', 'medium', 'hard']);
    expect(moved(arcade('cat', { words: 2 }), 'cat').run.time).toBe(ARCADE.bar.start - ARCADE.bar.step);
    expect(barOf(runWith({ words: 999 }))).toBe(ARCADE.bar.least);
  });

  test('it pulses once in each of the last ten seconds', () => {
    const pulses = (time: number) => elapse(arcade('cat', { time }), 200).events.length;
    expect([11_100, 10_100, 9900, 1100].map(pulses)).toEqual([0, 1, 0, 1]);
  });

  test('an empty bar loses the word', () => {
    const { game, events } = elapse(arcade('cat', { time: 500 }), 9000);
    expect([game.run.time, viewOf(game.round).outcome, events]).toEqual([0, 'lost', [{ type: 'lost' }]]);
  });

  test('it stands still between words and in a relaxed run', () => {
    for (const game of [moved(arcade('cat'), 'cat'), { ...arcade('cat'), relaxed: true }]) {
      expect(elapse(game, 1e6).game).toBe(game);
    }
  });
});

describe('power-ups', () => {
  const armed = arcade('cat', { powers: { open: 1, sweep: 1 } });

  test('flawless words earn each kind in turn, and other words none', () => {
    const first = moved(arcade('cat'), 'cat');
    const second = moved(arcade('dog', first.run), 'dog');
    const flawed = moved(arcade('hen', second.run), 'zhen');
    expect([first, second, flawed, armed].map(powerEarned)).toEqual(['open', 'sweep', undefined, undefined]);
    expect(flawed.run.powers).toEqual({ open: 1, sweep: 1 });
  });

  test('opening a letter spends one and scores nothing; the last letter spends none', () => {
    const game = moved(armed, OPEN, OPEN);
    expect([viewOf(game.round).pattern, game.run.powers.open, game.run.points]).toEqual(['c__', 0, 0]);
    expect(moved(armed, 'ca', OPEN).run.powers.open).toBe(1);
  });

  test('a sweep takes half of the untried wrong keys, which then cost nothing', () => {
    const game = moved(armed, 'b', SWEEP, SWEEP);
    expect(stateOf(game.round).ruledOut.join('')).toBe('dfhjlnpruwy');
    expect(playArcade(game, guess('D'))).toEqual({ game, events: [{ type: 'refused', reason: 'repeat', key: 'd' }] });
  });

  test('a sweep is not spent on a finished word or on no keys', () => {
    const bare = moved(armed, { type: 'rule-out', keys: [...'bdefghijklmnopqrsuvwxyz'] });
    for (const game of [moved(armed, GIVE_UP), bare]) expect(moved(game, SWEEP)).toBe(game);
  });
});

test('a won word carries the run on, and a lost one ends it', () => {
  const won = moved(arcade('cat'), 'cat');
  expect(runAfter(won, 'new')).toBe(won.run);
  for (const previous of [undefined, moved(arcade('cat'), 'c', GIVE_UP)])
    expect(runAfter(previous, 'new')).toEqual(newRun('new'));
});
