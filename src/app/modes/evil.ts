import { playGame } from '../../core/game';
import type { Mode } from './mode';

export const evil: Mode<'evil'> = {
  async deal({ level }, _previous, _state, world) {
    const { EVIL_LEVELS, evilRound, lexiconFor, wordsLeft } = await import('../evil-engine');
    const lexicon = lexiconFor(EVIL_LEVELS[level].length);
    const round = evilRound(level, lexicon, world.random);
    return { game: { mode: 'evil', id: world.newId(), level, round, left: wordsLeft(round, lexicon) } };
  },
  async step(game, move, world) {
    if (move.type === 'sweep') return { game, events: [] };
    const { dodge, lexiconFor, wordsLeft } = await import('../evil-engine');
    const lexicon = lexiconFor(game.round.word.length);
    const step = playGame({ ...game, round: dodge(game.round, move, lexicon, game.level, world.random) }, move);
    const { round } = step.game;
    return { ...step, game: round === game.round ? game : { ...step.game, left: wordsLeft(round, lexicon) } };
  },
};
