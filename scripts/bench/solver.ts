import { existsSync, readFileSync } from 'node:fs';
import { alphabetFor } from '../../src/content/languages';
import { type Lexicon, lexiconOf } from '../../src/core/lexicon';
import { newRound, play } from '../../src/core/round';
import { CLASSIC } from '../../src/core/rules';
import { bestKey, solveAll } from '../../src/core/solver';
import { viewOf } from '../../src/core/view';

type Row = [figure: string, value: string];

const WAMERICAN = '/usr/share/dict/american-english';
/** Moves are timed in the rounds of one word in this many. */
const SAMPLE = 50;

export function benchSolver(): Row[] {
  if (!existsSync(WAMERICAN)) return [['Solver', "not measured: Debian's wamerican is not installed"]];
  const words = readFileSync(WAMERICAN, 'utf8').match(/^[a-z]{4,12}$/gm) ?? [];
  const alphabet = alphabetFor('en');
  const [solved, total] = timed(() => solveAll(words, alphabet, CLASSIC.lives));
  const lexicon = lexiconOf(words, alphabet);
  const moves = words.filter((_, index) => index % SAMPLE === 0).flatMap((word) => moveTimes(word, lexicon));
  const mean = moves.reduce((sum, time) => sum + time, 0) / moves.length;
  return [
    [`Solver: won, of ${solved.words} words with six lives`, `${((100 * solved.won) / solved.words).toFixed(2)}%`],
    ['Solver: mean misses', solved.meanMisses.toFixed(2)],
    ['Solver: whole list, with indexing', `${(total / 1000).toFixed(2)} s`],
    [`Solver: mean of ${moves.length} moves`, `${mean.toFixed(2)} ms`],
  ];
}

function moveTimes(word: string, lexicon: Lexicon): number[] {
  const times: number[] = [];
  let round = newRound(word, lexicon.alphabet, CLASSIC);
  for (let view = viewOf(round); view.outcome === 'playing'; view = viewOf(round)) {
    const [key, time] = timed(() => bestKey(lexicon, view));
    times.push(time);
    round = play(round, { type: 'guess', key }).round;
  }
  return times;
}

function timed<T>(work: () => T): [result: T, milliseconds: number] {
  const started = performance.now();
  const result = work();
  return [result, performance.now() - started];
}
