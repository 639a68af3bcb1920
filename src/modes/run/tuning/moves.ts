// How a simulated player chooses a move. She weighs what the keys and Solve say they pay against what a life is worth.
import type { Random } from '../../../core/random';
import { type PlayerMove, stateOf } from '../../../core/round';
import { barredKeys } from '../../../twists/twist';
import type { Guess, SoFar } from '../charms/charm';
import { afterGuess, keyGuess, ledgerOf, missOf, paymentFor, SOLVE_RATE, solveGuess, type Terms } from '../pay';
import { STEPS } from '../road';
import { type RunRound, twistsOf } from '../rules';
import { chancesIn, type Idea, type Vocabulary } from './mind';

/** When she solves: at the moment that pays best, never, or as soon as she has any idea. */
export type Timing = 'best' | 'never' | 'first';

export interface Turn {
  game: RunRound;
  /** The terms that she has in mind, which may leave out her charms. */
  terms: Terms;
  idea: Idea | undefined;
  timing: Timing;
  focus: number;
  vocabulary: Vocabulary;
  random: Random;
}

/** The lives that she likes to keep for the next word, and for the duel. */
const KEEPS = { word: 4, duel: 6 };
/** With this much doubt or less, she plans her way to the end of the word. */
const SURE = 0.8;

export function moveFor(turn: Turn): PlayerMove {
  const { game, terms, idea, timing, vocabulary } = turn;
  const { soFar } = ledgerOf(game.round, terms);
  const state = stateOf(game.round);
  const barred = barredKeys(game.round, twistsOf(game));
  const free = [...vocabulary.keys].filter((key) => !state.verdicts[key] && !barred.includes(key));
  const spare = soFar.lives - (game.step === STEPS - 1 ? 0 : game.step === STEPS - 2 ? KEEPS.duel : KEEPS.word);
  const pay = (guess: Guess, before: SoFar): number => paymentFor(guess, before, terms).total;
  const plainPay = Math.max(pay(solveGuess({ ...soFar, hidden: 3 }), { ...soFar, hidden: 3 }), SOLVE_RATE * 3);
  const life = (plainPay * 1.2) / Math.max(1, spare);
  const solve: PlayerMove = { type: 'solve', text: idea?.spelling.join('') ?? '' };
  if (idea && timing === 'first') return solve;

  const canSolve = idea && timing === 'best';
  const best =
    idea &&
    (timing === 'never' || idea.sure >= SURE || soFar.hidden < 2 || free.length === 0) &&
    bestEnding(turn, idea, soFar, free, life, spare);
  if (best)
    return best.key ? { type: 'guess', key: best.key } : best.kind === 'solve' ? solve : wrongSolve(soFar, vocabulary);
  if (canSolve && soFar.lives > 4) {
    // One more letter would settle it, at the price of a tile and perhaps a life.
    const test = keyGuess(free.findLast((key) => idea.spelling.includes(key)) ?? '', game.round, terms.keys);
    const later = afterGuess(soFar, test);
    const gained = pay(solveGuess(soFar), soFar) - pay(solveGuess(later), later) - pay(test, soFar);
    if (idea.sure * gained > (1 - idea.sure) * life * 1.5) return solve;
  }
  const hasClover = terms.belt.some(({ name }) => name === 'clover') && state.wrongWords.length === 0;
  if (hasClover && timing === 'best' && spare > 1 && (idea || soFar.guesses.length > 1))
    return idea ? solve : wrongSolve(soFar, vocabulary);
  const stuck = (!idea || idea.sure < 0.5) && spare <= 0;
  if (stuck && game.clue && !soFar.clued && soFar.lives > 1) return { type: 'clue' };

  const chances = chancesIn(state, vocabulary);
  const meritOf = (key: string): number => {
    const inIdea = idea?.spelling.includes(key) ? idea.sure : 0;
    const chance = inIdea + (1 - inIdea) * Number(chances[key]);
    const hit = keyGuess(key, game.round, terms.keys);
    // She expects to solve after one more hit, with three tiles hidden.
    const outlook = (guess: Guess): number => {
      const after = { ...afterGuess(afterGuess(soFar, guess), { ...hit, key: '' }), hidden: Math.min(3, soFar.hidden) };
      return pay(guess, soFar) + 0.5 * pay(solveGuess(after), after);
    };
    return chance * (outlook(hit) + life) + (1 - chance) * (outlook(missOf(hit)) - life);
  };
  const ranked = free.map((key) => ({ key, value: meritOf(key) })).sort((a, b) => b.value - a.value);
  const chosen = ranked.find(() => turn.random() < (idea ? Math.max(turn.focus, idea.sure) : turn.focus)) ?? ranked[0];
  return chosen ? { type: 'guess', key: chosen.key } : solve;
}

/** A word that cannot be right, and that she has not tried. */
function wrongSolve({ guesses }: SoFar, { keys }: Vocabulary): PlayerMove {
  return { type: 'solve', text: String([...keys].at(-1)).repeat(guesses.length + 1) };
}

/** The first guess of the best way that she sees to end a word that she knows. */
function bestEnding(
  { game, terms, timing }: Turn,
  { spelling }: Idea,
  soFar: SoFar,
  free: string[],
  life: number,
  spare: number,
): Guess | undefined {
  const positionsOf = (key: string): number[] => spelling.flatMap((other, at) => (other === key ? at : []));
  const hits = free
    .filter((key) => spelling.includes(key))
    .map((key) => keyGuess(key, game.round, terms.keys, positionsOf(key)));
  const wrongKey = free.findLast((key) => !spelling.includes(key));
  const miss = wrongKey && spare > 2 ? [missOf(keyGuess(wrongKey, game.round, terms.keys))] : [];
  const bluff = spare > 4 && timing === 'best' ? [missOf(solveGuess(soFar))] : [];
  const orders = [
    hits,
    ...(['place', 'positions'] as const).map((by) =>
      hits.toSorted((a, b) => Number([a[by]].flat()[0]) - Number([b[by]].flat()[0])),
    ),
  ];
  const ways = [...orders, ...[...miss, ...bluff].map((first) => [first, ...hits])];
  let best: { guess?: Guess; value: number } = { value: -Infinity };
  const weigh = (guess: Guess | undefined, value: number): void => {
    if (value > best.value) best = { guess, value };
  };
  for (const way of ways) {
    let [now, sum] = [soFar, 0];
    for (const [index, guess] of [...way, undefined].entries()) {
      if (timing === 'best' && now.hidden > 0)
        weigh(index > 0 ? way[0] : solveGuess(now), sum + paymentFor(solveGuess(now), now, terms).total);
      if (!guess) break;
      sum += paymentFor(guess, now, terms).total - life * { hit: 0, solve: 0, miss: 1, 'wrong-solve': 2 }[guess.kind];
      now = afterGuess(now, guess);
    }
    if (now.hidden <= 0 || (timing === 'never' && way[0]?.kind === 'hit')) weigh(way[0], sum);
  }
  return best.guess;
}
