import { explain } from '../../content/clues';
import { alphabetFor } from '../../content/languages';
import { loadPack } from '../../content/packs';
import type { Alphabet } from '../../core/alphabet';
import { draw, type Level, UNRATED } from '../../core/deck';
import { type Game, isOver } from '../../core/game';
import { newRound } from '../../core/round';
import type { Rules } from '../../core/rules';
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
  const words = wordsIn(pack, category, context.missed[language]).filter((entry) => unrated || entry.level === level);
  // A deck of their own keeps these few words from coming round early in the big packs.
  const deck = owner + (unrated ? `${language}-${category}` : language);
  const { entry, seen } = draw(words, context.seen[deck] ?? [], context.random);
  const round = newRound(entry.word, alphabetFor(language, strict), rules);
  return {
    game: { id: context.newId(), round, category: entry.category, ...(await explain(entry, language, locale)) },
    seen: { [deck]: seen },
  };
}

async function alphabetOfList({ entries, language, strict }: OwnList): Promise<Alphabet> {
  const { alphabetForWords } = await import('../../lists/entries/alphabet');
  return alphabetForWords(
    entries.map(({ word }) => word),
    language,
    strict,
  );
}

/** Deals a word of the list that is not among those `dealt`, and gives the words dealt by then. */
export async function fromList(
  list: OwnList,
  dealt: string[],
  context: Context,
): Promise<{ game: Game; seen: string[] }> {
  const { entry, seen } = draw(list.entries, dealt, context.random);
  const played = new Set(seen);
  const round = newRound(entry.word, await alphabetOfList(list), list.rules ?? context.settings.rules);
  const last = list.entries.every(({ word }) => played.has(word));
  return { game: { id: context.newId(), round, clue: entry.clue, meaning: entry.clue, last }, seen };
}

/** A game takes its word's new clue, and until its first move the new keyboard. It cannot go on without its word. */
export async function afterEdit<G extends Game>(game: G, list: OwnList): Promise<G | undefined> {
  const entry = list.entries.find(({ word }) => word === game.round.word);
  if (!entry) return isOver(game) ? game : undefined;
  const alphabet = game.round.moves.length > 0 ? game.round.alphabet : await alphabetOfList(list);
  return { ...game, round: { ...game.round, alphabet }, clue: entry.clue, meaning: entry.clue };
}
