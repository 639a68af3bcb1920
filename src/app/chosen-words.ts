import type { Language } from '../content/languages';
import { inCategory } from '../content/words';
import { RULE_SETS } from '../core/rules';
import type { Context } from './contract';

/** Some of the shipped words. */
export interface Selection {
  language: Language;
  category: string;
}

/** The words that the menu shows as chosen: the rule set's if it has any, or the player's own. */
export function chosenWords({ settings, pack }: Pick<Context, 'settings' | 'pack'>): Selection {
  const { language, category, ruleSet } = settings;
  const imposed = RULE_SETS[ruleSet].category;
  if (imposed) return { language: 'en', category: imposed };
  return { language, category: inCategory(pack, category).length > 0 ? category : 'all' };
}
