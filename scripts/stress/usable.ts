import { deepStrictEqual, ok } from 'node:assert';
import type { AnyGame } from '../../src/app/contract';
import { modeOf } from '../../src/app/loader';
import { announcement } from '../../src/app/present/announce';
import { frameOf, keyRows } from '../../src/app/present/frame';
import { readSaved } from '../../src/app/read-saved';
import { finish, loadStats } from '../../src/app/results';
import type { AppState } from '../../src/app/state';
import { loadLists } from '../../src/app/storage/lists';
import type { World } from '../../src/app/world';
import type { Alphabet } from '../../src/core/alphabet';
import { isOver } from '../../src/core/game';
import { hiddenKeys, newRound, play, type Round, stateOf } from '../../src/core/round';
import { CLASSIC } from '../../src/core/rules';
import { PLAIN } from '../../src/editions/edition';
import { alphabetOfList, keyless } from '../../src/lists/entries/alphabet';
import { checkWord } from '../../src/lists/entries/word';

const NAMES = new Intl.DisplayNames('en', { type: 'language' });

/** Does with a save what the game would: loads, shows, moves and finishes. Throws if any of that fails. */
export async function useSave({ saves, modes }: Pick<World, 'saves' | 'modes'>): Promise<void> {
  await modes.load();
  const world: World = {
    saves,
    modes,
    random: () => 0,
    newId: () => 'id',
    date: () => new Date(0),
    uptime: () => 0,
    languages: [],
    edition: PLAIN,
  };
  const state: AppState = {
    ...(await readSaved(world, { slot: 'menu' })),
    edition: PLAIN,
    draft: undefined,
    clockReadAt: 0,
    fault: undefined,
    reads: 0,
  };
  frameOf(state);
  for (const [activeSlot, game] of Object.entries(state.games)) useGame({ ...state, activeSlot }, game, world);
  for (const list of await loadLists(saves)) {
    NAMES.of(list.language);
    alphabetOfList(list);
  }
  await loadStats(saves, state.player.id);
}

function useGame(state: AppState, game: AnyGame, world: World): void {
  NAMES.of(game.round.alphabet.language);
  frameOf(state);
  const key = hiddenKeys(stateOf(game.round))[0] ?? 'a';
  ok(isOver(game) || keyRows(state, game.round.alphabet).join('').includes(key), 'A hidden letter has no key');
  const { round, events } = play(game.round, { type: 'guess', key });
  const moved = { ...game, round };
  const next = { ...state, games: { ...state.games, [state.activeSlot]: moved } };
  ok(!/undefined|NaN/.test(announcement(next, frameOf(next), events) ?? ''), 'The announcement has a gap');
  finish(next, moved, world);
  const { act, clock } = modeOf(state, moved);
  clock?.elapse(moved, 1);
  for (const type of ['open', 'sweep', 'undo'] as const) act?.(moved, { type });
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
