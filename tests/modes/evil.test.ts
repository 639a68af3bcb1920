import { expect, test } from 'vitest';
import { lexiconOf } from '../../src/core/solver/lexicon';
import { playEvil } from '../../src/modes/evil/rules';
import { CLUE, guess, HINT, start } from '../core/rounds';

const game = { mode: 'evil', id: 'a', level: 'easy', round: start('cat'), left: 3 };
const play = (move) => playEvil(game, move, lexiconOf(['cat', 'dog', 'pig'], game.round.alphabet), () => 0);

test('Evil dodges a letter of its word, and counts what it has left', () => {
  expect(play(guess('c'))).toMatchObject({ game: { left: 2 }, events: [{ type: 'miss' }] });
});

test('help, and a key that is no letter, leave the very same game', () => {
  for (const move of [HINT, CLUE, guess('7')]) expect(play(move).game).toBe(game);
});
