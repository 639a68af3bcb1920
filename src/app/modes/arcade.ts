import { ARCADE_RULES, playArcade, runAfter, wordLevel } from '../../core/arcade';
import { fromPack } from './deal';
import type { Mode } from './mode';

export const arcade: Mode<'arcade'> = {
  async deal({ relaxed }, previous, state, world) {
    const run = runAfter(previous, world.newId());
    const { game, seen } = await fromPack(state, world, 'all', wordLevel(run), ARCADE_RULES);
    // The words get harder, but the clue is always shown.
    return { game: { ...game, level: 'easy', mode: 'arcade', relaxed, run, swept: [] }, seen };
  },
  step: async (game, move) => playArcade(game, move),
};
