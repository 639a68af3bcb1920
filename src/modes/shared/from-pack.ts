import { listOfCategory, type Selection } from '../../app/chosen-words';
import type { Context, Dealt } from '../../app/contract';
import { explain } from '../../content/clues';
import { alphabetFor } from '../../content/languages';
import { OWN_CATEGORY } from '../../content/messages';
import { loadPack } from '../../content/packs';
import { atLevel, drawShipped, inCategory, withMeanings, withPictures } from '../../content/words';
import { draw, idOf, type Level, UNRATED } from '../../core/deck';
import type { Game } from '../../core/game';
import { newRound } from '../../core/round';
import type { Rules } from '../../core/rules';
import { fromEntry } from './from-list';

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
  if (context.edition.only || listOfCategory(context.edition, category))
    return fromEdition({ category, rules, owner }, context);
  const { locale, strict, pictured } = context.settings;
  const pack = language === context.settings.language && !pictured ? context.pack : await loadPack(language);
  const unrated = UNRATED.includes(category);
  const known = language === locale ? pack : withMeanings(inCategory(pack, category));
  const words = unrated
    ? inCategory(pack, category)
    : atLevel(pictured ? withPictures(inCategory(known, category)) : known, category, level);
  // A deck of their own keeps these few words from coming round early in the big packs.
  const deck = owner + (unrated ? `${language}-${category}` : language);
  const { entry, seen } = (unrated ? draw : drawShipped)(words, context.seen[deck] ?? [], context.random);
  const round = newRound(entry.word, alphabetFor(language, strict), rules);
  const told = await explain(entry, language, locale, pictured);
  return { game: { id: context.newId(), round, category: entry.category, ...told }, seen: { [deck]: seen } };
}

/** A word of one of the edition's lists, on that list's own keyboard. Any other category stands for all of them. */
function fromEdition(
  { category, rules, owner }: Pick<Order, 'category' | 'rules' | 'owner'>,
  context: Context,
): Dealt<Game> {
  const chosen = listOfCategory(context.edition, category);
  const lists = chosen ? [chosen] : context.edition.lists;
  const deck = `${owner}edition`;
  const { entry, seen } = draw(
    lists.flatMap(({ entries }) => entries),
    context.seen[deck] ?? [],
    context.random,
  );
  const list = lists.find(({ entries }) => entries.includes(entry));
  if (!list) throw new RangeError(`No list has ${idOf(entry)}`);
  return {
    game: { ...fromEntry(entry, list, rules), id: context.newId(), category: OWN_CATEGORY + list.name },
    seen: { [deck]: seen },
  };
}
