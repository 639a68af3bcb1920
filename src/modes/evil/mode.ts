import * as v from 'valibot';
import type { Level } from '../../core/deck';
import { pick } from '../../core/random';
import { defineMode } from '../mode';
import * as schemas from '../shared/schemas';
import type { EvilGame } from './rules';

// The dictionary and the adversary are large, so they load with the first round.
export const evil = defineMode<EvilGame, { level: Level }>({
  schema: v.object({
    ...schemas.game,
    mode: v.literal('evil'),
    level: schemas.level,
    left: schemas.count,
    resting: v.optional(schemas.words),
  }),
  slot: ({ level }) => `evil-${level}`,
  next: ({ level }) => ({ level }),
  async deal({ level }, previous, { random, newId }) {
    const { EVIL_LEVELS, evilRound, lexiconFor, restingAfter, wordsLeft } = await import('./dictionary');
    // Another length than last time, so that one game's guesses do not play out the same in the next.
    const length = pick(
      EVIL_LEVELS[level].lengths.filter((other) => other !== previous?.round.word.length),
      random,
    );
    const resting = restingAfter(previous);
    const lexicon = lexiconFor(length, resting);
    const round = evilRound(level, length, lexicon, random);
    return { game: { mode: 'evil', id: newId(), level, round, resting, left: wordsLeft(round, lexicon) } };
  },
  async step(game, move, { random }) {
    const { lexiconFor, playEvil } = await import('./dictionary');
    return playEvil(game, move, lexiconFor(game.round.word.length, game.resting), random);
  },
  view: ({ left }, { score, combo }, t) => ({
    title: t.evilLeft(left),
    prompt: `${t.evilLeft(left)}.`,
    meaning: t.evilFits(left),
    points: score?.total ?? 0,
    combo,
  }),
  async candidates({ resting = [] }, _context, t) {
    const { WORDS } = await import('./dictionary');
    return { name: t.dictionary, words: WORDS.filter((word) => !resting.includes(word)), dodges: true };
  },
});
