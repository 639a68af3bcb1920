/** Takes the records that it applies to from one version of the format to the next. Its data has not been checked. */
export interface Migration {
  applies(key: string): boolean;
  up(data: unknown): unknown;
}

/**
 * In version 1 a rule set wrote its own words over the player's. Now it only lies over them, so its category is
 * taken out. Where the player had since chosen other words, those were being dealt: they stay, under Classic.
 */
function separateRuleSetFromWords(data: unknown): unknown {
  const { ruleSet, category, language } = Object(data);
  if (ruleSet !== 'animals' && ruleSet !== 'coder') return data;
  const untouched = category === ruleSet && language === 'en';
  return { ...Object(data), ...(untouched ? { category: 'all' } : { ruleSet: 'classic' }) };
}

/** The first leads from version 1 to 2, and so on. Once released, a migration never changes. */
const MIGRATIONS: Migration[] = [{ applies: (key) => key === 'live/settings', up: separateRuleSetFromWords }];

export const VERSION = MIGRATIONS.length + 1;

export function migrate(key: string, data: unknown, from: number, migrations = MIGRATIONS): unknown {
  return migrations.slice(from - 1).reduce((sofar, { applies, up }) => (applies(key) ? up(sofar) : sofar), data);
}

/** A record is written with the last version that changed its kind, so that older releases can still read the rest. */
export function versionOf(key: string, migrations = MIGRATIONS): number {
  return migrations.findLastIndex(({ applies }) => applies(key)) + 2;
}
