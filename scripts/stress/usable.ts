import { deepStrictEqual, ok } from 'node:assert';
import { announcement } from '../../src/app/present/announce';
import { frameOf, keyRows } from '../../src/app/present/frame';
import { finish, loadStats } from '../../src/app/results';
import { defaults, settingsOf } from '../../src/app/settings';
import type { AppState } from '../../src/app/state';
import { loadLists } from '../../src/app/storage/lists';
import { savedOf } from '../../src/app/storage/saved';
import type { Saves } from '../../src/app/storage/saves';
import type { World } from '../../src/app/world';
import { en } from '../../src/content/messages/en';
import type { Alphabet } from '../../src/core/alphabet';
import { isOver } from '../../src/core/game';
import { hiddenKeys, newRound, play, type Round, stateOf } from '../../src/core/round';
import { CLASSIC } from '../../src/core/rules';
import { alphabetOfList, keyless } from '../../src/lists/entries/alphabet';
import { checkWord } from '../../src/lists/entries/word';
import { type AnyGame, modeOf } from '../../src/modes';

const NAMES = new Intl.DisplayNames('en', { type: 'language' });

/** Does with a save what the game would: loads, shows, moves and finishes. Throws if any of that fails. */
export async function useSave(saves: Saves): Promise<void> {
  const saved = savedOf(await saves.load());
  const content = { settings: settingsOf(saved.storedSettings, defaults([])), messages: en, pack: [] };
  const state: AppState = { ...saved, ...content, draft: undefined, clockReadAt: 0, fault: undefined, reads: 0 };
  const world: World = {
    saves,
    random: () => 0,
    newId: () => 'id',
    date: () => new Date(0),
    uptime: () => 0,
    languages: [],
  };
  frameOf(state);
  for (const [activeSlot, game] of Object.entries(saved.games)) useGame({ ...state, activeSlot }, game, world);
  for (const list of await loadLists(saves)) {
    NAMES.of(list.language);
    alphabetOfList(list);
  }
  await loadStats(saves);
}

function useGame(state: AppState, game: AnyGame, world: World): void {
  NAMES.of(game.round.alphabet.language);
  frameOf(state);
  const key = hiddenKeys(stateOf(game.round))[0] ?? 'a';
  ok(isOver(game) || keyRows(state, game.round.alphabet).join('').includes(key), 'A hidden letter has no key');
  const { round, events } = play(game.round, { type: 'guess', key });
  const moved = { ...game, round };
  const next = { ...state, games: { ...state.games, [state.activeSlot]: moved } };
  announcement(next, frameOf(next), events);
  finish(next, moved, world);
  const { act, clock } = modeOf(moved);
  clock?.elapse(moved, 1);
  for (const type of ['sweep', 'undo'] as const) act?.(moved, { type });
  ok((frameOf(next).round?.board?.sides ?? []).every(({ points }) => Number.isFinite(points)));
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
