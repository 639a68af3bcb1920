import { listOfCategory } from '../../app/chosen-words';
import type { Context, Dealt } from '../../app/contract';
import { OWN_CATEGORY } from '../../content/messages';
import { draw, idOf } from '../../core/deck';
import type { Game } from '../../core/game';
import type { Rules } from '../../core/rules';
import { fromEntry } from './from-list';

/** A word of one of the edition's lists, on that list's own keyboard. Any other category stands for all of them. */
export function fromEdition(
  { category, rules, owner }: { category: string; rules: Rules; owner: string },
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
