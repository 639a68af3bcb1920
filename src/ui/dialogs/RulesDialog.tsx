import type { JSX } from 'preact';
import { LANGUAGES } from '../../content/languages';
import { categoryName } from '../../content/messages';
import { CLASSIC, LIMITS, RULE_SETS, type RuleSet, type Rules, sameRules } from '../../core/rules';
import { useUi } from '../context';
import { Dialog } from '../kit/Dialog';
import { Choice, Count, Switch } from '../kit/fields';
import { NextWordNotice } from './NextWordNotice';
import { toRuleSet } from './rule-sets';

export function RulesDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { state, t, set } = useUi();
  const { rules, ruleSet, language, category } = state.settings;
  const house = (change: Partial<Rules>): void => set({ rules: change });
  const sets = (Object.keys(RULE_SETS) as RuleSet[]).map((name): [RuleSet, JSX.Element] => [
    name,
    <>
      {t.ruleSets[name]} <small>{t.lives(RULE_SETS[name].rules.lives)}</small>
    </>,
  ]);
  return (
    <Dialog title={t.rules} onClose={onClose} actions={<NextWordNotice />}>
      <section class="how-to">
        <h3>{t.howToPlay}</h3>
        <ol>
          {t.howTo.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ol>
      </section>
      {!state.edition.only && (
        <Choice
          label={t.ruleSet}
          value={ruleSet}
          options={sets}
          again
          hint={
            RULE_SETS[ruleSet].category &&
            t.ruleSetWords(t.ruleSets[ruleSet], `${LANGUAGES[language]} · ${categoryName(t, category)}`)
          }
          onChange={(name) => set(toRuleSet(state, name))}
        />
      )}
      <fieldset>
        <legend>{t.houseRules}</legend>
        <Count label={t.houseLives} {...LIMITS.lives} value={rules.lives} onChange={(lives) => house({ lives })} />
        <Count
          label={t.houseTurns}
          min={0}
          max={LIMITS.turns.max}
          off={t.off}
          value={rules.turns}
          onChange={(turns) => house({ turns })}
        />
        <Count
          label={t.houseReveal}
          {...LIMITS.reveal}
          off={t.off}
          value={rules.reveal}
          onChange={(reveal) => house({ reveal })}
        />
        <Switch label={t.houseRepeats} value={rules.repeatsCost} onChange={(repeatsCost) => house({ repeatsCost })} />
        <Switch label={t.houseOneShot} value={rules.oneShot} onChange={(oneShot) => house({ oneShot })} />
      </fieldset>
      {!sameRules(rules, CLASSIC) && <p class="hint">{t.unranked}</p>}
    </Dialog>
  );
}
