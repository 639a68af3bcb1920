// Simulated players, for `npm run tune`. No part of the game imports this.
import { median } from '../../../scripts/median';
import { compile } from '../../../scripts/words/compile';
import { familiarities } from '../../../scripts/words/entries';
import { readerKey, SKILLS, type Skill } from '../../../scripts/words/players';
import { alphabetFor } from '../../content/languages';
import { atLevel, drawShipped, type Pack, unpack } from '../../content/words';
import { type Random, seeded } from '../../core/random';
import { hiddenKeys, newRound, stateOf } from '../../core/round';
import { type Lexicon, lexiconOf } from '../../core/solver/lexicon';
import { viewOf } from '../../core/view';
import { ARCADE_RULES, type ArcadeGame, elapse, newRun, playArcade, spendPower, wordLevel } from './rules';

export interface Player {
  /** Absent for one who knows every word. */
  skill?: Skill;
  /** The mean time for a guess. Each takes from half to one and a half times this. */
  thinkMs: number;
}

export const PLAYERS = {
  tapper: { skill: SKILLS.tapper, thinkMs: 600 },
  casual: { skill: SKILLS.casual, thinkMs: 3500 },
  hasty: { skill: SKILLS.casual, thinkMs: 2500 },
  slow: { skill: SKILLS.casual, thinkMs: 5000 },
  skilled: { skill: SKILLS.skilled, thinkMs: 2000 },
  perfect: { thinkMs: 250 },
} as const satisfies Record<string, Player>;

/** Medians, but for the last two. Seconds leave out the rests between words. */
export interface Figures {
  seconds: number;
  words: number;
  points: number;
  longestSeconds: number;
  /** The share of runs that an empty bar ended. */
  timedOut: number;
}

const ALPHABET = alphabetFor('en');
const familiarityOf = familiarities('en');
const ENDLESS_WORDS = 1000;

/** Plays runs on an English pack, each from a seed of its own. Throws if one does not end. */
export function simulate(player: Player, pack: Pack, runs: number): Figures {
  const known = lexiconOf(
    pack.map(({ word }) => word),
    ALPHABET,
  );
  const ends = Array.from({ length: runs }, (_, seed) => playRun(player, pack, known, seeded(seed)));
  const seconds = ends.map(({ ms }) => Math.round(ms / 1000));
  return {
    seconds: median(seconds),
    words: median(ends.map(({ game }) => game.run.words)),
    points: median(ends.map(({ game }) => game.run.points)),
    longestSeconds: Math.max(...seconds),
    timedOut: ends.filter(({ game }) => game.run.time === 0).length / runs,
  };
}

function playRun(player: Player, pack: Pack, known: Lexicon, random: Random): { game: ArcadeGame; ms: number } {
  let run = newRun('run');
  let seen: string[] = [];
  let ms = 0;
  while (run.words < ENDLESS_WORDS) {
    const level = wordLevel(run);
    const words = atLevel(pack, 'all', level);
    const drawn = drawShipped(words, seen, random);
    const round = newRound(drawn.entry.word, ALPHABET, ARCADE_RULES);
    let game: ArcadeGame = { mode: 'arcade', id: 'round', round, relaxed: false, run };
    while (stateOf(game.round).outcome === 'playing') {
      const thought = player.thinkMs * (0.5 + random());
      ms += Math.min(thought, game.run.time);
      game = elapse(game, thought).game;
      if (game.run.time > 0) game = act(player, game, known, random);
    }
    if (stateOf(game.round).outcome === 'lost') return { game, ms };
    ({ run } = game);
    ({ seen } = drawn);
  }
  throw new RangeError(`A run is still going after ${ENDLESS_WORDS} words`);
}

/** One guess, or a power-up once half the lives are gone. */
function act({ skill }: Player, game: ArcadeGame, known: Lexicon, random: Random): ArcadeGame {
  const [missing = ''] = hiddenKeys(stateOf(game.round));
  if (!skill) return playArcade(game, { type: 'guess', key: missing }).game;
  const view = viewOf(game.round);
  if (view.lives <= view.allowance / 2) {
    const helped = [spendPower(game, 'open'), spendPower(game, 'sweep')].find((step) => step.game !== game);
    if (helped) return helped.game;
  }
  const word = { missing, familiarity: familiarityOf(game.round.word), clued: true };
  return playArcade(game, { type: 'guess', key: readerKey(skill, view, known, random, word) }).game;
}

export function report(runs: number): void {
  const pack = unpack(compile('en'));
  console.log('| Player | A guess | Run | Longest | Words | Points | Ended by the clock |');
  console.log('|---|---|---|---|---|---|---|');
  for (const [name, player] of Object.entries<Player>(PLAYERS)) {
    const { seconds, longestSeconds, words, points, timedOut } = simulate(player, pack, runs);
    const times = [player.thinkMs / 1000, seconds, longestSeconds].map((time) => `${time} s`);
    console.log(`| ${[name, ...times, words, points, `${Math.round(timedOut * 100)}%`].join(' | ')} |`);
  }
  console.log(`\nMedians of ${runs} seeded runs each, on the English words.`);
}
