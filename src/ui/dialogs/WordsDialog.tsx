import type { JSX } from 'preact';
import { keyboardOf } from '../../content/keyboards';
import { LANGUAGE_CODES, LANGUAGES } from '../../content/languages';
import { categoryName } from '../../content/messages';
import { categoriesOf } from '../../content/words';
import { LEVELS } from '../../core/deck';
import { CLASSIC, RULE_SETS, sameRules } from '../../core/rules';
import { chosenWords, hasWords, type Selection } from '../../modes/shared/words';
import { useUi } from '../context';
import { Dialog } from '../kit/Dialog';
import { Choice, Select, Switch } from '../kit/fields';
import { NextWordNotice } from './NextWordNotice';

export function WordsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { state, t, set } = useUi();
  const { locale, level, strict, ruleSet, rules, category: stored } = state.settings;
  const words = chosenWords(state);
  const { language } = words;
  const imposed = RULE_SETS[ruleSet].category;
  // Other words than the rule set's end it. House rules stay, since the player chose those herself.
  const classic = { ruleSet: 'classic', rules: sameRules(rules, RULE_SETS[ruleSet].rules) ? CLASSIC : rules } as const;
  const choose = (change: Partial<Selection>): void => set(imposed ? { ...classic, ...change } : change);
  const byName = (a: string, b: string): number => categoryName(t, a).localeCompare(categoryName(t, b), locale);
  const special = [...(hasWords(state, 'practise') ? ['practise'] : []), ...(imposed ? [imposed] : [])];
  const categories = [...new Set(['all', ...special, ...categoriesOf(state.pack).sort(byName)])];
  return (
    <Dialog title={t.words} onClose={onClose} actions={<NextWordNotice />}>
      <Choice
        label={t.difficulty}
        value={level}
        options={LEVELS.map((name) => [name, t.levels[name]])}
        hint={t.levelHints[level]}
        onChange={(level) => set({ level })}
      />
      {imposed && <p class="hint">{t.leavesRuleSet(t.ruleSets[ruleSet])}</p>}
      <Choice
        label={t.category}
        value={words.category}
        options={categories.map((name) => [name, categoryName(t, name)])}
        hint={!imposed && words.category !== stored ? t.standsIn(categoryName(t, stored)) : undefined}
        again={!imposed}
        onChange={(category) => choose({ category })}
      />
      <Select
        label={t.wordLanguage}
        value={language}
        options={LANGUAGE_CODES.map((code) => [code, LANGUAGES[code]])}
        onChange={(language) => choose({ language })}
      />
      {keyboardOf(language).accents && (
        <Switch label={t.strict} value={strict} onChange={(strict) => set({ strict })} />
      )}
    </Dialog>
  );
}
