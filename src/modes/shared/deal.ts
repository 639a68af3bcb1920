import { explain } from '../../content/clues';
import { alphabetFor } from '../../content/languages';
import { loadPack } from '../../content/packs';
import { atLevel, drawShipped } from '../../content/words';
import { draw, type Entry, idOf, type Level, UNRATED } from '../../core/deck';
import { type Game, isOver } from '../../core/game';
import { newRound } from '../../core/round';
import type { Rules } from '../../core/rules';
import type { Playable } from '../../lists/options';
import type { Context, Dealt } from '../mode';
import type { OwnList } from './own-list';
import { type Selection, wordsIn } from './words';

interface Order extends Selection {
  level: Level;
  rules: Rules;
  /** Starts the names of its decks, for a mode that must not use up the words of the others. */
  owner?: string;
}

export async function fromPack(
  { language, category, level, rules, owner = '' }: Order,
  context: Context,
): Promise<Dealt<Game>> {
  const { locale, strict } = context.settings;
  const pack = language === context.settings.language ? context.pack : await loadPack(language);
  const unrated = UNRATED.includes(category);
  const words = unrated ? wordsIn(pack, category, context.missed[language]) : atLevel(pack, category, level);
  // A deck of their own keeps these few words from coming round early in the big packs.
  const deck = owner + (unrated ? `${language}-${category}` : language);
  const { entry, seen } = (unrated ? draw : drawShipped)(words, context.seen[deck] ?? [], context.random);
  const round = newRound(entry.word, alphabetFor(language, strict), rules);
  const told = await explain(entry, language, locale, category === 'first');
  return { game: { id: context.newId(), round, category: entry.category, ...told }, seen: { [deck]: seen } };
}

/** The start of a round with one of the player's own words, and what is told about it. */
export async function fromEntry(entry: Entry, list: Playable, rules: Rules): Promise<Omit<Game, 'id'>> {
  const [{ alphabetOfList }, { puzzleOf }, { withNote }] = await Promise.all([
    import('../../lists/entries/alphabet'),
    import('../../lists/entries/puzzle'),
    import('../../lists/entries/note'),
  ]);
  const { article, clue } = puzzleOf(entry, list);
  const round = newRound(entry.word, alphabetOfList(list), rules, article);
  return { round, clue, meaning: entry.clue, written: entry.note && withNote(entry) };
}

/** Deals a word of the list that is not among those `dealt`, and gives the words dealt by then and how many the list has of them. */
export async function fromList(
  list: OwnList,
  dealt: string[],
  context: Context,
): Promise<{ game: Game; seen: string[]; played: number }> {
  const { entry, seen } = draw(list.entries, dealt, context.random);
  const ids = new Set(seen);
  const played = list.entries.filter((other) => ids.has(idOf(other))).length;
  const game = await fromEntry(entry, list, list.rules ?? context.settings.rules);
  return { game: { ...game, id: context.newId(), last: played === list.entries.length }, seen, played };
}

/** A game takes its word's new clue, and until its first move the new keys and article. It cannot go on without its word. */
export async function afterEdit<G extends Game>(game: G, list: OwnList): Promise<G | undefined> {
  const alike = list.entries.filter(({ word }) => word === game.round.word);
  const entry = alike.find(({ note }) => (note ? game.written?.endsWith(note) : !game.written)) ?? alike[0];
  if (!entry) return isOver(game) ? game : undefined;
  const { round, ...told } = await fromEntry(entry, list, game.round.rules);
  return { ...game, ...told, round: game.round.moves.length > 0 ? game.round : round };
}
