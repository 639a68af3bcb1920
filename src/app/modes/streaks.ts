import { isOver, underWay } from '../../core/game';
import { rankAfter, streakAfter } from '../../core/streak';
import type { AppState } from '../state';
import { loadList } from '../storage/lists';
import { chosenCategory, fromList, fromPack } from './deal';
import type { Mode } from './mode';

function dealer({ settings: { language, locale, strict, category, level, rules } }: AppState): string {
  return [language, locale, strict, category, level, ...Object.values(rules)].join();
}

export const play: Mode<'play'> = {
  resumes: (held, _, state) => underWay(held) || (!isOver(held) && held.dealtBy === dealer(state)),
  async deal(_, previous, state, world) {
    const { level, rules } = state.settings;
    const category = chosenCategory(state);
    const { game, seen } = await fromPack(state, world, category, level, rules);
    return { game: { ...game, mode: 'play', ...rankAfter(previous, game, category), dealtBy: dealer(state) }, seen };
  },
};

export const list: Mode<'list'> = {
  async deal(start, previous, state, world) {
    const own = await loadList(world.saves, start.list);
    const { game, seen } = await fromList(state, world, own);
    const streak = streakAfter(previous, game.id);
    return {
      game: { ...game, mode: 'list', list: start.list, streak, picture: own.picture, visiting: Boolean(own.visiting) },
      seen,
    };
  },
};
