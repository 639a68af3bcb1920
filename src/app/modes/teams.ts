import { newRound } from '../../core/round';
import { boardOf, missedBy, TEAMS } from '../../core/teams';
import { loadList } from '../own-lists';
import { chosenCategory, fromList, fromPack } from './deal';
import type { Mode } from './mode';

export const match: Mode<'match'> = {
  resumes: (_, { entry }) => !entry,
  async deal({ entry, anew }, held, { settings }, world) {
    if (!entry) throw new RangeError('A match needs a secret word');
    const { alphabetForWords } = await import('../../lists/alphabet');
    const round = newRound(
      entry.word,
      alphabetForWords([entry.word], settings.language, settings.strict),
      settings.rules,
    );
    const standing =
      held && !anew ? { scores: boardOf(held).scores, guesser: 1 - held.guesser } : { scores: [0, 0], guesser: 1 };
    return {
      game: {
        mode: 'match',
        id: world.newId(),
        round,
        level: 'easy',
        clue: entry.clue,
        meaning: entry.clue,
        ...standing,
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
    const standing =
      held && !teams
        ? { scores: boardOf(held).scores, first: boardOf(held).turn, missed: missedBy(held) }
        : { scores: Array(teams ?? TEAMS.min).fill(0), first: 0, missed: [] };
    return { game: { ...game, mode: 'class', list, picture, ...standing }, seen };
  },
};
