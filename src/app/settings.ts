import { isLanguage, type Language } from '../content/languages';
import { LOCALES, type Locale } from '../content/messages';
import type { Level } from '../core/deck';
import { CLASSIC, RULE_SETS, type RuleSet, type Rules } from '../core/rules';
import type { PictureName } from '../pictures';

export interface Settings {
  /** The language of the interface. */
  locale: Locale;
  /** The language of the words. */
  language: Language;
  strict: boolean;
  category: string;
  level: Level;
  ruleSet: RuleSet;
  /** The rule set's, with any house rules. */
  rules: Rules;
  picture: PictureName;
  keyboard: 'native' | 'alphabetical';
  muted: boolean;
  volume: number;
}

/** A new player's settings, given the languages that the browser asks for. */
export function defaults(preferred: readonly string[]): Settings {
  const codes = preferred.map((tag) => tag.toLowerCase().replace(/-.*/, ''));
  return {
    locale: codes.flatMap((code) => LOCALES.filter((locale) => locale === code))[0] ?? 'en',
    language: codes.find(isLanguage) ?? 'en',
    strict: false,
    category: 'all',
    level: 'easy',
    ruleSet: 'classic',
    rules: CLASSIC,
    picture: 'gallows',
    keyboard: 'native',
    muted: false,
    volume: 0.8,
  };
}

/** A rule set brings its own words, if it has any, and takes away those that the last one brought. */
export function chooseRuleSet(settings: Settings, ruleSet: RuleSet): Partial<Settings> {
  const { rules, category } = RULE_SETS[ruleSet];
  if (category) return { ruleSet, rules, category, language: 'en' };
  return {
    ruleSet,
    rules,
    category: settings.category === RULE_SETS[settings.ruleSet].category ? 'all' : settings.category,
  };
}
