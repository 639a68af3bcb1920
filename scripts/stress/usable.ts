import { deepStrictEqual, ok } from 'node:assert';
import type { AnyGame } from '../../src/app/games';
import { announcement } from '../../src/app/present/announce';
import { frameOf, keyRows } from '../../src/app/present/frame';
import { loadStats, settle } from '../../src/app/results';
import { defaults } from '../../src/app/settings';
import type { AppState } from '../../src/app/state';
import { loadLists } from '../../src/app/storage/lists';
import { loadSaved } from '../../src/app/storage/saved';
import type { Saves } from '../../src/app/storage/saves';
import { en } from '../../src/content/messages/en';
import type { Alphabet } from '../../src/core/alphabet';
import { elapse, playArcade } from '../../src/core/arcade';
import { dateOf } from '../../src/core/daily';
import { isOver } from '../../src/core/game';
import { hiddenKeys, newRound, play, type Round, stateOf } from '../../src/core/round';
import { CLASSIC } from '../../src/core/rules';
import { boardOf } from '../../src/core/teams';
import { alphabetForWords, checkWord, keyless } from '../../src/lists/entries/alphabet';

const NAMES = new Intl.DisplayNames('en', { type: 'language' });

/** Does with a save what the game would: loads, shows, moves and settles. Throws if any of that fails. */
export async function useSave(saves: Saves): Promise<void> {
  const kept = await loadSaved(saves, defaults([]));
  const state: AppState = { ...kept, messages: en, pack: [], draft: undefined, clockReadAt: 0, fault: undefined };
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

function useGame(state: AppState, game: AnyGame): void {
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
