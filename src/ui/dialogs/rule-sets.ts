import { type SettingsChange, settingsOf } from '../../app/settings';
import type { AppState } from '../../app/state';
import { RULE_SETS, type RuleSet } from '../../core/rules';

/** Each rule set keeps the house rules that it was left with. Choosing the one in force takes them off. */
export function toRuleSet({ settings, storedSettings }: AppState, ruleSet: RuleSet): SettingsChange {
  const leftWith = { ...Object(storedSettings?.leftWith), [settings.ruleSet]: settings.rules };
  const held = ruleSet === settings.ruleSet ? undefined : leftWith[ruleSet];
  const { rules } = settingsOf({ rules: held }, { ...settings, rules: RULE_SETS[ruleSet].rules });
  return { ruleSet, rules, own: { leftWith } };
}
