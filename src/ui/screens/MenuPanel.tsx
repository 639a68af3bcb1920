import type { ComponentType, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { heldFor } from '../../app/state';
import { categoryName } from '../../content/messages';
import { underWay } from '../../core/game';
import { RULE_SETS, sameRules } from '../../core/rules';
import { mainStart } from '../../modes';
import type { MenuEntry } from '../../modes/shared/mode-ui';
import { chosenWords } from '../../modes/shared/words';
import { MODE_UIS } from '../../modes/ui';
import { useUi } from '../context';
import { RulesDialog, ScoresDialog, SettingsDialog, WordsDialog } from '../dialogs';
import { warningOf } from '../dialogs/NextWordNotice';
import { lazy } from '../kit/async';
import { Button } from '../kit/Button';
import { Icon, IconButton } from '../kit/Icon';

const ListsDialog = lazy(async () => (await import('../lists/ListsDialog')).ListsDialog);

const ResultsDialog = lazy(async () => (await import('../homework/ResultsDialog')).ResultsDialog);

const BUTTONS: MenuEntry[] = [
  ...Object.values(MODE_UIS).flatMap(({ menu }) => menu ?? []),
  { icon: 'list', name: (t) => t.myLists, Dialog: ListsDialog },
];

export function MenuPanel(): JSX.Element {
  const ui = useUi();
  const { state, t, dispatch } = ui;
  const [open, setOpen] = useState<{ Dialog: ComponentType<{ onClose(): void }> }>();
  const { locale, level, rules, ruleSet, firstWords } = state.settings;
  const { language, category } = chosenWords(state);
  const words = [
    language !== locale && language.toUpperCase(),
    categoryName(t, category),
    !firstWords && t.levels[level],
  ];
  const plain = sameRules(rules, RULE_SETS[ruleSet].rules);
  // A child who plays alone must not come upon someone's Daily or Arcade run.
  const entries = firstWords ? [] : BUTTONS;
  const buttonOf = (entry: MenuEntry): JSX.Element => {
    const waits = Object.values(state.games).some((game) => MODE_UIS[game.mode].menu === entry && underWay(game));
    const own = entry.badge?.(ui);
    const waiting = { sign: own ? `${own.sign} •` : '', said: [own?.said, t.underWay].filter(Boolean).join('. ') };
    const press = (): unknown =>
      'Dialog' in entry
        ? setOpen(entry)
        : dispatch('slot' in entry ? { type: 'return', slot: entry.slot } : { type: 'open', start: entry.start });
    return (
      <Button key={entry.icon} badge={waits ? waiting : own} onClick={press}>
        <Icon name={entry.icon} />
        {entry.name(t)}
      </Button>
    );
  };
  return (
    <div class="panel">
      <div class="foremost">
        <Button
          kind="main huge"
          first
          caption={underWay(heldFor(state)) ? t.underWay : warningOf(ui) && t.newStreak}
          onClick={() => dispatch({ type: 'open', start: mainStart(state.settings) })}
        >
          {t.play}
        </Button>
        {entries.filter(({ large }) => large).map(buttonOf)}
      </div>
      {entries.length > 0 && <div class="modes">{entries.filter(({ large }) => !large).map(buttonOf)}</div>}
      <div class="options">
        <button type="button" class="pill" aria-haspopup="dialog" onClick={() => setOpen({ Dialog: WordsDialog })}>
          <span class="unseen">{t.words}: </span>
          {words.filter(Boolean).join(' · ')}
          <Icon name="down" />
        </button>
        {!firstWords && (
          <button type="button" class="pill" aria-haspopup="dialog" onClick={() => setOpen({ Dialog: RulesDialog })}>
            {plain ? t.rules : t.houseRules}
            {plain && ruleSet !== 'classic' && `: ${t.ruleSets[ruleSet]}`}
            <Icon name="down" />
          </button>
        )}
      </div>
      {open && <open.Dialog onClose={() => setOpen(undefined)} />}
      {state.receipt && <ResultsDialog onClose={() => dispatch({ type: 'receipt', receipt: undefined })} />}
    </div>
  );
}

/** The top line has room for one. Once that game is done, the next shows. */
export function WaitingGame(): JSX.Element | null {
  const { state, t, dispatch } = useUi();
  const [waiting] = Object.entries(state.games).flatMap(([slot, game]) => {
    const label = MODE_UIS[game.mode].waiting?.(game, t);
    return label ? [{ slot, label }] : [];
  });
  if (!waiting || state.settings.firstWords) return null;
  return (
    <button type="button" class="pill waiting" onClick={() => dispatch({ type: 'return', slot: waiting.slot })}>
      <span>{waiting.label}</span>
    </button>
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
