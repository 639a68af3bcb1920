import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { categoriesIn, chosenWords, type Selection } from '../../app/chosen-words';
import { hasClues, tableFor } from '../../content/languages';
import { categoryName } from '../../content/messages';
import { LEVELS } from '../../core/deck';
import { RULE_SETS, sameRules } from '../../core/rules';
import { useUi } from '../context';
import { Dialog } from '../kit/Dialog';
import { Choice, Switch } from '../kit/fields';
import { WordLanguage } from '../kit/languages';
import { Categories } from './Categories';
import { NextWordNotice } from './NextWordNotice';
import { RulesDialog } from './RulesDialog';
import { toRuleSet } from './rule-sets';

export function WordsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { state, t, set } = useUi();
  const { level, strict, ruleSet, rules, pictured, category: stored } = state.settings;
  const [changingRules, setChangingRules] = useState(false);
  const words = chosenWords(state);
  const { language } = words;
  const imposed = !state.edition.only && RULE_SETS[ruleSet].category;
  // Other words than the rule set's end it. House rules stay, since the player chose those herself.
  const classic = { ...toRuleSet(state, 'classic'), ...(!sameRules(rules, RULE_SETS[ruleSet].rules) && { rules }) };
  const choose = (change: Partial<Selection>): void => set(imposed ? { ...classic, ...words, ...change } : change);
  const { only } = state.edition;
  return (
    <Dialog title={t.words} kind="wide" onClose={onClose} actions={<NextWordNotice />}>
      <div class="stack">
        {!only && (
          <div class="stack">
            <WordLanguage value={language} onChange={(language) => choose({ language })} />
            {!hasClues(language) && <p class="hint">{t.pictureIsClue}</p>}
            {(pictured || hasClues(language)) && (
              <Switch label={t.pictured} value={pictured} onChange={(pictured) => set({ pictured })} />
            )}
            {tableFor(language).accents && (
              <Switch label={t.strict} value={strict} onChange={(strict) => set({ strict })} />
            )}
          </div>
        )}
        <Choice
          label={t.difficulty}
          value={level}
          options={LEVELS.map((name) => [name, t.levels[name]])}
          hint={t.levelHints[level]}
          onChange={(level) => set({ level })}
        />
        <button type="button" class="link to-rules" aria-haspopup="dialog" onClick={() => setChangingRules(true)}>
          {t.changeRules}
        </button>
      </div>
      {imposed && <p class="hint">{t.leavesRuleSet(t.ruleSets[ruleSet])}</p>}
      <Categories
        offered={[...new Set(['all', ...(imposed ? [imposed] : []), ...categoriesIn(state)])]}
        value={words.category}
        hint={!imposed && words.category !== stored ? t.standsIn(categoryName(t, stored)) : undefined}
        again={!imposed}
        onChange={(category) => choose({ category })}
      />
      {changingRules && <RulesDialog toChange onClose={() => setChangingRules(false)} />}
    </Dialog>
  );
}
