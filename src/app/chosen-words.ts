import type { Language } from '../content/languages';
import { OWN_CATEGORY } from '../content/messages';
import { categoriesOf, inCategory } from '../content/words';
import { RULE_SETS } from '../core/rules';
import type { Edition } from '../editions/edition';
import type { Context } from './contract';
import type { OwnList } from './own-list';

type Words = Pick<Context, 'settings' | 'pack' | 'edition'>;

/** Some of the shipped words, or of the edition's. */
export interface Selection {
  language: Language;
  category: string;
}

export function listOfCategory({ lists }: Edition, category: string): OwnList | undefined {
  const list = lists.find(({ name }) => OWN_CATEGORY + name === category);
  return list && { ...list, id: category, at: 0 };
}

/** The edition's own come first. */
export function categoriesIn({ edition, pack }: Words): string[] {
  return [...edition.lists.map(({ name }) => OWN_CATEGORY + name), ...(edition.only ? [] : categoriesOf(pack))];
}

/** The words that the menu shows as chosen: the rule set's if it has any, or the player's own. */
export function chosenWords({ settings, pack, edition }: Words): Selection {
  const { language, category, ruleSet } = settings;
  const imposed = !edition.only && RULE_SETS[ruleSet].category;
  if (imposed) return { language: 'en', category: imposed };
  const exists = listOfCategory(edition, category) || (!edition.only && inCategory(pack, category).length > 0);
  return { language, category: exists ? category : 'all' };
}
