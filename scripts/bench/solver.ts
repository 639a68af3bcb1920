import { existsSync, readFileSync } from 'node:fs';
import { alphabetFor } from '../../src/content/languages';
import { seeded } from '../../src/core/random';
import { type Move, newRound, play, type Round } from '../../src/core/round';
import { CLASSIC } from '../../src/core/rules';
import { dodge } from '../../src/core/solver/adversary';
import { asIf, familyOf, likeliest } from '../../src/core/solver/family';
import { type Lexicon, lexiconOf } from '../../src/core/solver/lexicon';
import { bestKey, solveAll } from '../../src/core/solver/solver';
import { viewOf } from '../../src/core/view';

type SolverRow = [figure: string, value: string];

const WAMERICAN = '/usr/share/dict/american-english';
/** Moves are timed in the rounds of one word in this many. */
const SAMPLE = 50;
const EVIL_LENGTHS = [4, 5, 6, 7, 8];

export function benchSolver(): SolverRow[] {
  if (!existsSync(WAMERICAN)) return [['Solver and adversary', "not measured: Debian's wamerican is not installed"]];
  const words = readFileSync(WAMERICAN, 'utf8').match(/^[a-z]{4,12}$/gm) ?? [];
  const alphabet = alphabetFor('en');
  const [solved, total] = timed(() => solveAll(words, alphabet, CLASSIC.lives));
  const lexicon = lexiconOf(words, alphabet);
  const moves = words.filter((_, index) => index % SAMPLE === 0).flatMap((word) => moveTimes(word, lexicon));
  const ahead = EVIL_LENGTHS.map((length) => duel(length, true, lexicon));
  const largest = EVIL_LENGTHS.map((length) => duel(length, false, lexicon));
  // The opening reply has the most words to weigh, so it is timed for every key.
  const openings = EVIL_LENGTHS.flatMap((length) =>
    [...alphabet.keys].map((key) => {
      const round = endless(length, lexicon);
      return timed(() => dodge(round, { type: 'guess', key }, { lexicon, looksAhead: true, random: seeded(1) }))[1];
    }),
  );
  const replies = [...openings, ...[...ahead, ...largest].flatMap(({ times }) => times)];
  const mean = moves.reduce((sum, time) => sum + time, 0) / moves.length;
  return [
    [`Solver: won, of ${solved.words} words with six lives`, `${((100 * solved.won) / solved.words).toFixed(2)}%`],
    ['Solver: mean misses', solved.meanMisses.toFixed(2)],
    ['Solver: whole list, with indexing', `${(total / 1000).toFixed(2)} s`],
    [`Solver: mean of ${moves.length} moves`, `${mean.toFixed(2)} ms`],
    ['Adversary: misses forced at lengths 4 to 8, looking ahead', ahead.map(({ misses }) => misses).join(', ')],
    ['Adversary: the same, by the largest family', largest.map(({ misses }) => misses).join(', ')],
    [`Adversary: slowest of ${replies.length} replies`, `${Math.max(...replies).toFixed(1)} ms`],
  ];
}

/** Plays the letter that the most words have against the adversary, until the word is whole. */
function duel(length: number, looksAhead: boolean, lexicon: Lexicon): { misses: number; times: number[] } {
  const random = seeded(1);
  const times: number[] = [];
  let round = endless(length, lexicon);
  for (let view = viewOf(round); view.outcome === 'playing'; view = viewOf(round)) {
    const untried = [...lexicon.alphabet.keys].filter((key) => !view.verdicts[key]);
    const move: Move = { type: 'guess', key: likeliest(familyOf(round, lexicon), untried) as string };
    const [word, time] = timed(() => dodge(round, move, { lexicon, looksAhead, random }));
    times.push(time);
    round = play(asIf(round, word), move).round;
  }
  return { misses: viewOf(round).misses, times };
}

/** A round that cannot be lost. Any witness will do, as the first reply replaces it. */
function endless(length: number, { alphabet }: Lexicon): Round {
  return newRound('a'.repeat(length), alphabet, { ...CLASSIC, lives: alphabet.keys.length });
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
