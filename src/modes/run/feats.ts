// What a player has done in all her runs, and which charms that has unlocked.
import { CHARM_NAMES, type CharmName } from './charms';
import type { Deeds, Feat } from './deeds';
import { fateOf, landsCleared, ledgerIn, type RunRound, resultsOf } from './rules';

/** The charms that are not there at first, each with the feat that unlocks it. */
export const LOCKS: Partial<Record<CharmName, [Feat, number]>> = {
  cherries: ['row', 4],
  drum: ['row', 5],
  bee: ['row', 6],
  wave: ['hidden', 4],
  volcano: ['hidden', 5],
  trophy: ['hidden', 6],
  boomerang: ['hidden', 7],
  candle: ['misses', 4],
  bat: ['misses', 7],
  lock: ['flawless', 1],
  mouse: ['flawless', 3],
  key: ['lands', 1],
  map: ['lands', 2],
  lens: ['lands', 3],
  frog: ['lands', 4],
};

export function unlockedBy({ bests }: Deeds): CharmName[] {
  return CHARM_NAMES.filter((name) => {
    const [feat, needed = 0] = LOCKS[name] ?? [];
    return !feat || (bests[feat] ?? 0) >= needed;
  });
}

/** What a word that has just ended adds. A word with its clue proves nothing but the lands. */
export function deedsOf(game: RunRound): Deeds {
  const [{ payments }, results, won] = [ledgerIn(game), resultsOf(game), fateOf(game) === 'won'];
  const unaided = payments.filter(({ before }) => !before.clued);
  const last = results.at(-1);
  const bests = {
    row: Math.max(0, ...unaided.map(({ guess, before }) => (guess.kind === 'hit' ? before.row + 1 : 0))),
    hidden: unaided.find(({ guess }) => guess.kind === 'solve')?.guess.tiles ?? 0,
    misses: last && last.ending !== 'lost' ? last.misses : 0,
    flawless: results.filter(({ ending, misses }) => misses === 0 && ['solved', 'spelt'].includes(ending)).length,
    lands: landsCleared(game),
  };
  return {
    bests,
    gradesWon: won ? game.run.plan.grade + 1 : 0,
    wonWith: won ? game.run.belt.map(({ name }) => name) : [],
  };
}
