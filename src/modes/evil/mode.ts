import * as v from 'valibot';
import { defineMode } from '../../app/contract';
import * as schemas from '../../app/storage/schemas';
import type { Level } from '../../core/deck';
import { pick } from '../../core/random';
import { wordsLeft } from '../../core/solver/adversary';
import type { EvilMessages } from './messages/en';
import { EVIL_LEVELS, type EvilGame, evilRound, playEvil, restingAfter } from './rules';

// The dictionary is large, so a saved round is shown without it.
export const mode = defineMode<EvilGame, { level: Level }, EvilMessages>({
  schema: v.object({
    ...schemas.game,
    mode: v.literal('evil'),
    level: schemas.level,
    wordsLeft: schemas.count,
    resting: schemas.words,
  }),
  slot: ({ level }) => `evil-${level}`,
  next: ({ level }) => ({ level }),
  async deal({ level }, previous, { random, newId }) {
    const { lexiconFor } = await import('./dictionary');
    // Another length than last time, so that one game's guesses do not play out the same in the next.
    const length = pick(
      EVIL_LEVELS[level].lengths.filter((other) => other !== previous?.round.word.length),
      random,
    );
    const resting = restingAfter(previous);
    const lexicon = lexiconFor(length, resting);
    const round = evilRound(level, length, lexicon, random);
    return { game: { mode: 'evil', id: newId(), level, round, resting, wordsLeft: wordsLeft(round, lexicon) } };
  },
  async step(game, move, { random }) {
    const { lexiconFor } = await import('./dictionary');
    return playEvil(game, move, lexiconFor(game.round.word.length, game.resting), random);
  },
  view: ({ wordsLeft: count }, { score, combo }, t) => ({
    title: t.evilLeft(count),
    said: { turn: `${t.evilLeft(count)}.` },
    meaning: t.evilFits(count),
    points: score?.total ?? 0,
    combo,
  }),
  async candidates({ resting }, _context, t) {
    const { WORDS } = await import('./dictionary');
    const dodging = { line: t.coachDodged, column: t.coachShare };
    return { name: t.dictionary, words: WORDS.filter((word) => !resting.includes(word)), dodging };
  },
});
