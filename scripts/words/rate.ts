import { type Random, seeded } from '../../src/core/random';
import { newRound, opening, type TileState } from '../../src/core/round';
import { CLASSIC } from '../../src/core/rules';
import type { Sight } from '../../src/core/solver/family';
import type { Lexicon } from '../../src/core/solver/lexicon';
import { nextKey, SKILLS, type Skill } from './players';

const PANEL: Skill[] = [...Array(6).fill(SKILLS.casual), ...Array(4).fill(SKILLS.skilled)];

/** The mean misses of a panel of simulated players, each of whom plays on until the word is whole. */
export function meanMisses(word: string, known: Lexicon): number {
  const { tiles } = opening(newRound(word, known.alphabet, CLASSIC));
  // Seeded by the word, so that adding another to the pack does not change this one's luck.
  const random = seeded([...word].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 0));
  return PANEL.reduce((sum, skill) => sum + missesOf(tiles, skill, known, random), 0) / PANEL.length;
}

/** Opens the tiles itself: `play` replays the whole round at each move, which is too slow for a build. */
function missesOf(tiles: TileState[], skill: Skill, known: Lexicon, random: Random): number {
  const sight: Sight = {
    tiles: tiles.map(({ key, character }) => (key ? { kind: 'hidden', character: '' } : { kind: 'given', character })),
    // Without a prototype the engine keeps a plain table, and makes no class for each order of guesses.
    verdicts: Object.create(null),
  };
  let hidden = tiles.filter(({ key }) => key).length;
  let misses = 0;
  while (hidden > 0) {
    const guess = nextKey(skill, sight, known, random);
    const before = hidden;
    tiles.forEach(({ key, character }, position) => {
      if (key !== guess) return;
      sight.tiles[position] = { kind: 'open', character };
      hidden--;
    });
    sight.verdicts[guess] = hidden < before ? 'hit' : 'miss';
    if (hidden === before) misses++;
  }
  return misses;
}
