import type { Migration } from './migration';

/**
 * In version 1 a rule set wrote its own words over the player's. Now it only lies over them, so its category is
 * taken out. Where the player had since chosen other words, those were being dealt: they stay, under Classic.
 */
export const to2: Migration = (key, data) => {
  if (key !== 'live/settings' || (data.ruleSet !== 'animals' && data.ruleSet !== 'coder')) return [key, data];
  const untouched = data.category === data.ruleSet && data.language === 'en';
  return [key, { ...data, ...(untouched ? { category: 'all' } : { ruleSet: 'classic' }) }];
};
