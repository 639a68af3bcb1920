import { alphabetFor } from '../../content/languages';
import { inCategory } from '../../content/words';
import { draw } from '../../core/deck';
import { newRound } from '../../core/round';
import { CLASSIC } from '../../core/rules';
import { type StreakGame, streakAfter } from '../../core/streak';
import type { State } from '../state';
import type { World } from '../world';

export function dealPlay(
  { pack, settings, seen, games }: State,
  world: World,
): { game: StreakGame; seen: State['seen'] } {
  const id = world.newId();
  const drawn = draw(inCategory(pack, settings.category), seen.en ?? [], world.random);
  const { word, category, clue } = drawn.entry;
  const round = newRound(word, alphabetFor('en'), CLASSIC);
  return {
    game: {
      mode: 'play',
      id,
      round,
      category,
      clue,
      meaning: clue,
      level: 'easy',
      streak: streakAfter(games.play, id),
    },
    seen: { ...seen, en: drawn.seen },
  };
}
