import '../styles/rules.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LANGUAGES } from '../../content/languages';
import { categoryName } from '../../content/messages';
import { CLASSIC, LIMITS, RULE_SETS, type RuleSet, type Rules, sameRules } from '../../core/rules';
import { useUi } from '../context';
import { Dialog } from '../kit/Dialog';
import { Choice, Count, Switch } from '../kit/fields';
import { Icon } from '../kit/Icon';
import { NextWordNotice } from './NextWordNotice';
import { toRuleSet } from './rule-sets';

const SIGNS = [
  <span key="hit" class="sample hit">
    A
  </span>,
  <span key="miss" class="sample miss">
    ♥
  </span>,
  <span key="solve" class="sample">
    <Icon name="solve" />
  </span>,
];

export function RulesDialog({ toChange, onClose }: { toChange?: boolean; onClose: () => void }): JSX.Element {
  const { state, t, set } = useUi();
  const { rules, ruleSet, language, category } = state.settings;
  const [opened] = useState(toChange || ruleSet !== 'classic' || !sameRules(rules, CLASSIC));
  const house = (change: Partial<Rules>): void => set({ rules: change });
  const sets = (Object.keys(RULE_SETS) as RuleSet[]).map((name): [RuleSet, JSX.Element] => [
    name,
    <>
      {t.ruleSets[name]} <small>{t.lives((name === ruleSet ? rules : RULE_SETS[name].rules).lives)}</small>
    </>,
  ]);
  return (
    <Dialog title={t.rules} onClose={onClose} actions={<NextWordNotice />}>
      <ol class="how-to">
        {t.howTo.map((line, index) => (
          <li key={line}>
            <span aria-hidden="true">{SIGNS[index]}</span>
            {line}
          </li>
        ))}
      </ol>
      <details class="fold" open={opened}>
        <summary>{t.changeRules}</summary>
        <div class="stack">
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
            <Switch
              label={t.houseRepeats}
              value={rules.repeatsCost}
              onChange={(repeatsCost) => house({ repeatsCost })}
            />
            <Switch label={t.houseOneShot} value={rules.oneShot} onChange={(oneShot) => house({ oneShot })} />
          </fieldset>
          {!sameRules(rules, CLASSIC) && <p class="hint">{t.unranked}</p>}
        </div>
      </details>
    </Dialog>
  );
}
