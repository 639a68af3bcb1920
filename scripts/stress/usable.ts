import { deepStrictEqual, ok } from 'node:assert';
import { announcement } from '../../src/app/announce';
import { frameOf, keyRows } from '../../src/app/frame';
import type { AnyGame } from '../../src/app/games';
import { loadKept } from '../../src/app/kept';
import { loadLists } from '../../src/app/own-lists';
import { loadStats, settle } from '../../src/app/results';
import type { Saves } from '../../src/app/saves';
import { defaults } from '../../src/app/settings';
import type { State } from '../../src/app/state';
import { en } from '../../src/content/messages/en';
import type { Alphabet } from '../../src/core/alphabet';
import { elapse, playArcade } from '../../src/core/arcade';
import { dateOf } from '../../src/core/daily';
import { isOver } from '../../src/core/game';
import { hiddenKeys, newRound, play, type Round, stateOf } from '../../src/core/round';
import { CLASSIC } from '../../src/core/rules';
import { boardOf } from '../../src/core/teams';
import { alphabetForWords, checkWord, keyless } from '../../src/lists/alphabet';

const NAMES = new Intl.DisplayNames('en', { type: 'language' });

/** Does with a save what the game would: loads, shows, moves and settles. Throws if any of that fails. */
export async function useSave(saves: Saves): Promise<void> {
  const kept = await loadKept(saves, defaults([]));
  const state: State = { ...kept, messages: en, pack: [], draft: undefined, since: 0, fault: undefined };
  frameOf(state);
  for (const [place, game] of Object.entries(kept.games)) useGame({ ...state, place }, game);
  for (const { entries, language, strict } of await loadLists(saves)) {
    NAMES.of(language);
    alphabetForWords(
      entries.map(({ word }) => word),
      language,
      strict,
    );
  }
  await loadStats(saves);
}

function useGame(state: State, game: AnyGame): void {
  NAMES.of(game.round.alphabet.language);
  frameOf(state);
  const key = hiddenKeys(stateOf(game.round))[0] ?? 'a';
  ok(isOver(game) || keyRows(state, game.round.alphabet).join('').includes(key), 'A hidden letter has no key');
  const { round, events } = play(game.round, { type: 'guess', key });
  const moved = { ...game, round };
  const next = { ...state, games: { ...state.games, [state.place]: moved } };
  announcement(next, frameOf(next), events);
  settle(next, moved, 0);
  if (moved.mode === 'arcade') playArcade(elapse(moved, 1).game, { type: 'sweep' });
  if (moved.mode === 'daily') dateOf(moved.day);
  if (moved.mode === 'match' || moved.mode === 'class') ok(boardOf(moved).scores.every(Number.isFinite));
}

/** Throws unless every word is a sound one with a key for each letter, on a keyboard that fits a phone. */
export function useWords(words: string[], alphabet: Alphabet): void {
  deepStrictEqual(
    words.map(checkWord),
    words.map((word) => ({ ok: true, word })),
  );
  deepStrictEqual(keyless(alphabet, words), []);
  deepStrictEqual([...alphabet.rows.join('')].sort(), [...new Set(alphabet.keys)].sort());
  ok(alphabet.rows.length <= 6 && alphabet.rows.every((row) => [...row].length <= 12), 'The keyboard is too big');
  const first = newRound(words[0] ?? '', alphabet, CLASSIC);
  const guess = (round: Round, key: string): Round => play(round, { type: 'guess', key }).round;
  deepStrictEqual(stateOf(hiddenKeys(stateOf(first)).reduce(guess, first)).outcome, 'won');
}
