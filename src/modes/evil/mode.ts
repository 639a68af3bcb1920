import * as v from 'valibot';
import type { Level } from '../../core/deck';
import { defineMode } from '../mode';
import * as schemas from '../shared/schemas';
import type { EvilGame } from './rules';

// The dictionary and the adversary are large, so they load with the first round.
export const evil = defineMode<EvilGame, { level: Level }>({
  schema: v.object({ ...schemas.game, mode: v.literal('evil'), level: schemas.level, left: schemas.count }),
  slot: ({ level }) => `evil-${level}`,
  next: ({ level }) => ({ level }),
  async deal({ level }, _, { random, newId }) {
    const { EVIL_LEVELS, evilRound, lexiconFor, wordsLeft } = await import('./dictionary');
    const lexicon = lexiconFor(EVIL_LEVELS[level].length);
    const round = evilRound(level, lexicon, random);
    return { game: { mode: 'evil', id: newId(), level, round, left: wordsLeft(round, lexicon) } };
  },
  async step(game, move, { random }) {
    const { lexiconFor, playEvil } = await import('./dictionary');
    return playEvil(game, move, lexiconFor(game.round.word.length), random);
  },
  view: ({ left }, { score, combo }, t) => ({
    title: t.evilLeft(left),
    meaning: t.evilFits(left),
    points: score?.total ?? 0,
    combo,
  }),
  async candidates(_, _context, t) {
    return { name: t.dictionary, words: (await import('../../content/dictionary')).DICTIONARY, dodges: true };
  },
});
