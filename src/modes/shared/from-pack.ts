import { listOfCategory, type Selection } from '../../app/chosen-words';
import type { Context, Dealt } from '../../app/contract';
import { explain } from '../../content/clues';
import { alphabetFor } from '../../content/languages';
import { loadPack } from '../../content/packs';
import { atLevel, drawShipped, inCategory, withMeanings, withPictures } from '../../content/words';
import { draw, type Level, UNRATED } from '../../core/deck';
import type { Game } from '../../core/game';
import { newRound } from '../../core/round';
import type { Rules } from '../../core/rules';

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
  // Own lists bring the keyboards of every script, which the plain game starts without.
  if (context.edition.only || listOfCategory(context.edition, category))
    return (await import('./from-edition')).fromEdition({ category, rules, owner }, context);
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
