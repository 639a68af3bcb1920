import { newRound } from '../../core/round';
import { lessonAfter, matchAfter, newLesson } from '../../core/teams';
import { loadList } from '../storage/lists';
import { chosenCategory, fromList, fromPack } from './deal';
import type { Mode } from './mode';

export const match: Mode<'match'> = {
  resumes: (_, { entry }) => !entry,
  async deal({ entry, anew }, held, { settings }, world) {
    if (!entry) throw new RangeError('A match needs a secret word');
    const { alphabetForWords } = await import('../../lists/entries/alphabet');
    const round = newRound(
      entry.word,
      alphabetForWords([entry.word], settings.language, settings.strict),
      settings.rules,
    );
    return {
      game: {
        mode: 'match',
        id: world.newId(),
        round,
        level: 'easy',
        clue: entry.clue,
        meaning: entry.clue,
        ...matchAfter(anew ? undefined : held),
      },
    };
  },
};

/** Naming a number of teams starts a new lesson. */
export const classroom: Mode<'class'> = {
  resumes: (_, { teams }) => !teams,
  async deal({ list, teams, picture }, held, state, world) {
    // A new lesson has the whole list before it.
    const dealing = teams ? { ...state, seen: { ...state.seen, [`list-${list}`]: [] } } : state;
    const { game, seen } = list
      ? await fromList(dealing, world, await loadList(world.saves, list))
      : await fromPack(state, world, chosenCategory(state), state.settings.level, state.settings.rules);
    const standing = held && !teams ? lessonAfter(held) : newLesson(teams);
    return { game: { ...game, mode: 'class', list, picture, ...standing }, seen };
  },
};
