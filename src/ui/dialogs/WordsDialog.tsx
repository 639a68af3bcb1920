import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { chosenWords, hasWords, type Selection } from '../../app/chosen-words';
import { hasClues, LANGUAGE_CODES, LANGUAGES, tableFor } from '../../content/languages';
import { categoryName } from '../../content/messages';
import { categoriesOf } from '../../content/words';
import { LEVELS } from '../../core/deck';
import { RULE_SETS, sameRules } from '../../core/rules';
import { useUi } from '../context';
import { Dialog } from '../kit/Dialog';
import { CategoryDrawing } from '../kit/Drawing';
import { Choice, Select, Switch } from '../kit/fields';
import { NextWordNotice } from './NextWordNotice';
import { toRuleSet } from './rule-sets';

const BY_NAME = LANGUAGE_CODES.toSorted((a, b) => LANGUAGES[a].localeCompare(LANGUAGES[b], 'en'));

export function WordsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { state, t, set } = useUi();
  const { locale, level, strict, ruleSet, rules, firstWords, pictured, category: stored } = state.settings;
  const words = chosenWords(state);
  const { language } = words;
  const imposed = !firstWords && RULE_SETS[ruleSet].category;
  // Other words than the rule set's end it. House rules stay, since the player chose those herself.
  const classic = { ...toRuleSet(state, 'classic'), ...(!sameRules(rules, RULE_SETS[ruleSet].rules) && { rules }) };
  const choose = (change: Partial<Selection>): void => set(imposed ? { ...classic, ...words, ...change } : change);
  const byName = (a: string, b: string): number => categoryName(t, a).localeCompare(categoryName(t, b), locale);
  const special = [...(hasWords(state, 'practise') ? ['practise'] : []), ...(imposed ? [imposed] : [])];
  const categories = [...new Set(['all', ...special, ...categoriesOf(state.pack).sort(byName)])];
  return (
    <Dialog title={t.words} kind={firstWords ? undefined : 'wide'} onClose={onClose} actions={<NextWordNotice />}>
      <div class="word-choices">
        <div class="stack">
          <FirstWords onChosen={onClose} />
          <Select
            label={t.wordLanguage}
            value={language}
            options={BY_NAME.map((code) => [code, LANGUAGES[code]])}
            onChange={(language) => (firstWords ? set({ firstLanguage: language }) : choose({ language }))}
          />
          {!hasClues(language) && <p class="hint">{t.pictureIsClue}</p>}
          {!firstWords && (pictured || hasClues(language)) && (
            <Switch label={t.pictured} value={pictured} onChange={(pictured) => set({ pictured })} />
          )}
          {!firstWords && tableFor(language).accents && (
            <Switch label={t.strict} value={strict} onChange={(strict) => set({ strict })} />
          )}
        </div>
        {!firstWords && (
          <Choice
            label={t.difficulty}
            value={level}
            options={LEVELS.map((name) => [name, t.levels[name]])}
            hint={t.levelHints[level]}
            onChange={(level) => set({ level })}
          />
        )}
      </div>
      {imposed && <p class="hint">{t.leavesRuleSet(t.ruleSets[ruleSet])}</p>}
      {!firstWords && (
        <div class="categories">
          <Choice
            label={t.category}
            value={words.category}
            options={categories.map((name) => [
              name,
              <>
                <CategoryDrawing category={name} />
                {categoryName(t, name)}
              </>,
            ])}
            hint={!imposed && words.category !== stored ? t.standsIn(categoryName(t, stored)) : undefined}
            again={!imposed}
            onChange={(category) => choose({ category })}
          />
        </div>
      )}
    </Dialog>
  );
}

/** Choosing it leaves nothing more to choose, so the dialog closes and the child can press Play. */
function FirstWords({ onChosen }: { onChosen(): void }): JSX.Element {
  const { state, t, dispatch } = useUi();
  const on = state.settings.firstWords;
  const id = useId();
  const toggle = async (): Promise<void> => {
    await dispatch({ type: 'settings', change: { firstWords: !on } });
    if (!on) onChosen();
  };
  return (
    <button type="button" class="first-words" aria-labelledby={id} aria-describedby={`${id}-hint`} onClick={toggle}>
      <CategoryDrawing category={on ? 'all' : 'first'} />
      <span id={id}>{on ? t.leaveFirstWords : t.categories.first}</span>
      <small id={`${id}-hint`}>{on ? t.leaveFirstWordsHint : t.firstWordsHint}</small>
    </button>
  );
}
