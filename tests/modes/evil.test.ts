import { expect, test } from 'vitest';
import { lexiconOf } from '../../src/core/solver/lexicon';
import { playEvil } from '../../src/modes/evil/rules';
import { guess, start } from '../core/rounds';

const game = { mode: 'evil', id: 'a', level: 'easy', round: start('cat'), wordsLeft: 3 };
const play = (move) => playEvil(game, move, lexiconOf(['cat', 'dog', 'pig'], game.round.alphabet), () => 0);

test('Evil dodges a letter of its word, and counts what it has left', () => {
  expect(play(guess('c'))).toMatchObject({ game: { wordsLeft: 2 }, events: [{ type: 'miss' }] });
});

test('a key that is no letter leaves the very same game', () => {
  expect(play(guess('7')).game).toBe(game);
});
