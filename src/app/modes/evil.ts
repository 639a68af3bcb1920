import { play } from '../../core/round';
import type { Mode } from './mode';

export const evil: Mode<'evil'> = {
  async deal({ level }, _previous, _state, world) {
    const { EVIL_LEVELS, evilRound, lexiconFor, wordsLeft } = await import('../evil-engine');
    const lexicon = lexiconFor(EVIL_LEVELS[level].length);
    const round = evilRound(level, lexicon, world.random);
    return { game: { mode: 'evil', id: world.newId(), level, round, left: wordsLeft(round, lexicon) } };
  },
  async step(game, move, world) {
    if (move.type === 'sweep' || move.type === 'hint') return { game, events: [] };
    const { dodge, lexiconFor, wordsLeft } = await import('../evil-engine');
    const lexicon = lexiconFor(game.round.word.length);
    const { round, events } = play(dodge(game.round, move, lexicon, game.level, world.random), move);
    return { game: round === game.round ? game : { ...game, round, left: wordsLeft(round, lexicon) }, events };
  },
};
