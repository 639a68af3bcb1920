import type { Context } from '../../app/contract';
import type { OwnList } from '../../app/own-list';
import { draw, type Entry } from '../../core/deck';
import { type Game, isOver } from '../../core/game';
import { newRound } from '../../core/round';
import type { Rules } from '../../core/rules';
import { alphabetOfList } from '../../lists/entries/alphabet';
import { withNote } from '../../lists/entries/note';
import { puzzleOf } from '../../lists/entries/puzzle';
import type { Playable } from '../../lists/options';

/** The start of a round with one of the player's own words, and what is told about it. */
export function fromEntry(entry: Entry, list: Playable, rules: Rules): Omit<Game, 'id'> {
  const { article, clue } = puzzleOf(entry, list);
  const round = newRound(entry.word, alphabetOfList(list), rules, article);
  return { round, clue, meaning: entry.clue, written: entry.note && withNote(entry) };
}

/** Deals a word `among` those of a list that is not yet `dealt`, and gives the ids that are dealt by then. */
export function fromList(
  list: OwnList,
  { among = list.entries, dealt = [] }: { among?: Entry[]; dealt?: string[] },
  { settings, random }: Context,
): { game: Omit<Game, 'id'>; entry: Entry; dealt: string[] } {
  const { entry, seen } = draw(among, dealt, random);
  return { game: fromEntry(entry, list, list.rules ?? settings.rules), entry, dealt: seen };
}

/** The entry that a round was dealt from. Two may share a word, and then its note tells which. */
export function entryOf(
  { word, written }: { word: string; written?: string },
  { entries }: OwnList,
): Entry | undefined {
  const alike = entries.filter((entry) => entry.word === word);
  return alike.find(({ note }) => (note ? written?.endsWith(note) : !written)) ?? alike[0];
}

/** A game takes its word's new clue, and until its first move the new keys and article. It cannot go on without its word. */
export function afterEdit<G extends Game>(game: G, list: OwnList): G | undefined {
  const entry = entryOf({ word: game.round.word, written: game.written }, list);
  if (!entry) return isOver(game) ? game : undefined;
  const { round, ...told } = fromEntry(entry, list, game.round.rules);
  return { ...game, ...told, round: game.round.moves.length > 0 ? game.round : round };
}
