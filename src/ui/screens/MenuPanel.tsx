import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { chosenCategory } from '../../app/modes/deal';
import { categoryName } from '../../app/present/wording';
import { underWay } from '../../core/game';
import { RULE_SETS, sameRules } from '../../core/rules';
import { useUi } from '../context';
import {
  ArcadeDialog,
  EvilDialog,
  ListsDialog,
  MatchDialog,
  RulesDialog,
  ScoresDialog,
  SettingsDialog,
  WordsDialog,
} from '../dialogs';
import { Button } from '../kit/Button';
import { Icon, IconButton, type IconName } from '../kit/Icon';

const DIALOGS = {
  words: WordsDialog,
  rules: RulesDialog,
  arcade: ArcadeDialog,
  evil: EvilDialog,
  match: MatchDialog,
  lists: ListsDialog,
};

export function MenuPanel(): JSX.Element {
  const { state, t, dispatch } = useUi();
  const [open, setOpen] = useState<keyof typeof DIALOGS>();
  const Open = open && DIALOGS[open];
  const { language, locale, level, rules, ruleSet } = state.settings;
  const words = [
    language !== locale && language.toUpperCase(),
    categoryName(t, chosenCategory(state)),
    t.levels[level],
  ];
  const plain = sameRules(rules, RULE_SETS[ruleSet].rules);
  const modes: [IconName, string, () => void][] = [
    ['bolt', t.arcade, () => setOpen('arcade')],
    ['calendar', t.daily, () => dispatch({ type: 'open', start: { mode: 'daily' } })],
    ['imp', t.evil, () => setOpen('evil')],
    ['people', t.twoPlayers, () => setOpen('match')],
    ['list', t.myLists, () => setOpen('lists')],
  ];
  return (
    <div class="panel">
      <Button
        kind="main huge"
        first
        caption={underWay(state.games.play) ? t.underWay : undefined}
        onClick={() => dispatch({ type: 'open', start: { mode: 'play' } })}
      >
        {t.play}
      </Button>
      <div class="modes">
        {modes.map(([icon, name, start]) => (
          <Button key={icon} onClick={start}>
            <Icon name={icon} />
            {name}
          </Button>
        ))}
      </div>
      <div class="options">
        <button type="button" class="pill" aria-haspopup="dialog" onClick={() => setOpen('words')}>
          <span class="unseen">{t.words}: </span>
          {words.filter(Boolean).join(' · ')}
          <Icon name="down" />
        </button>
        <button type="button" class="pill" aria-haspopup="dialog" onClick={() => setOpen('rules')}>
          {plain ? t.rules : t.houseRules}
          {plain && ruleSet !== 'classic' && `: ${t.ruleSets[ruleSet]}`}
          <Icon name="down" />
        </button>
      </div>
      {Open && <Open onClose={() => setOpen(undefined)} />}
    </div>
  );
}

export function MenuCorner(): JSX.Element {
  const { t } = useUi();
  const [open, setOpen] = useState<'settings' | 'scores'>();
  const close = (): void => setOpen(undefined);
  return (
    <>
      <IconButton icon="settings" label={t.settings} onClick={() => setOpen('settings')} />
      <IconButton icon="cup" label={t.scores} onClick={() => setOpen('scores')} />

      {open === 'settings' && <SettingsDialog onClose={close} />}
      {open === 'scores' && <ScoresDialog onClose={close} />}
    </>
  );
}
