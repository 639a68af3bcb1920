import type { Language } from '../content/languages';
import { inCategory, type Pack } from '../content/words';
import { RULE_SETS } from '../core/rules';
import type { Context } from './contract';

type Words = Pick<Context, 'settings' | 'pack' | 'missed'>;

/** Some of the shipped words. */
export interface Selection {
  language: Language;
  category: string;
}

export function wordsIn(pack: Pack, category: string, missed: string[] = []): Pack {
  if (category !== 'practise') return inCategory(pack, category);
  const words = new Set(missed);
  return pack.filter(({ word }) => words.has(word));
}

export function hasWords({ settings, pack, missed }: Words, category: string): boolean {
  return wordsIn(pack, category, missed[settings.language]).length > 0;
}

/** The words that the menu shows as chosen: First words, or the rule set's if it has any, or the player's own. */
export function chosenWords(words: Words): Selection {
  const { language, category, ruleSet, firstWords, firstLanguage } = words.settings;
  if (firstWords) return { language: firstLanguage ?? language, category: 'first' };
  const imposed = RULE_SETS[ruleSet].category;
  if (imposed) return { language: 'en', category: imposed };
  return { language, category: hasWords(words, category) ? category : 'all' };
}
