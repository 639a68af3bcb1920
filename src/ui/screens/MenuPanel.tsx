import type { ComponentType, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { chosenWords, listOfCategory } from '../../app/chosen-words';
import { mainStart } from '../../app/loader';
import { heldFor } from '../../app/state';
import { LANGUAGES } from '../../content/languages';
import { categoryName } from '../../content/messages';
import type { Messages } from '../../content/messages/en';
import { underWay } from '../../core/game';
import { RULE_SETS, sameRules } from '../../core/rules';
import { type Ui, useUi } from '../context';
import { RulesDialog, ScoresDialog, SettingsDialog, WordsDialog } from '../dialogs';
import { warningOf } from '../dialogs/NextWordNotice';
import { Button } from '../kit/Button';
import { Icon, IconButton } from '../kit/Icon';
import { ModeDialog } from '../kit/mode-parts';
import { ModeButtons } from './ModeButtons';

const QUESTION_MARK = 'M8 8.5a4 4 0 1 1 6 3.5q-2 1.1-2 3.2M12 19.4v.1';

export function MenuPanel(): JSX.Element {
  const ui = useUi();
  const { state, t, dispatch } = ui;
  const start = mainStart(state, state.player);
  return (
    <div class="panel">
      <div class="foremost">
        {start && (
          <Button
            kind="main huge"
            takesFocus
            caption={captionOfPlay(ui)}
            onClick={() => dispatch({ type: 'open', start })}
          >
            {t.play}
          </Button>
        )}
        <WordsButton />
      </div>
      <div class="groups">
        <Group place="alone" />
        <Group place="together" />
        <Group place="teaching" />
      </div>
      {state.dialog && <ModeDialog {...state.dialog} onClose={() => dispatch({ type: 'dialog', dialog: undefined })} />}
    </div>
  );
}

/** What she would not expect of Play: a round that waits, a streak at stake, or other rules than the usual. */
function captionOfPlay(ui: Ui): string | undefined {
  const { state, t } = ui;
  const { rules, ruleSet } = state.settings;
  if (underWay(heldFor(state))) return t.underWay;
  if (warningOf(ui)) return t.newStreak;
  if (!sameRules(rules, RULE_SETS[ruleSet].rules)) return t.houseRules;
  return ruleSet === 'classic' ? undefined : `${t.rules}: ${t.ruleSets[ruleSet]}`;
}

function WordsButton(): JSX.Element {
  const { state, t } = useUi();
  const [open, setOpen] = useState(false);
  const { locale, level, pictured } = state.settings;
  const { language, category } = chosenWords(state);
  const shipped = !state.edition.only && !listOfCategory(state.edition, category);
  const named = shipped && (pictured ? LANGUAGES[language] : language !== locale && language.toUpperCase());
  return (
    <>
      <button type="button" class="chosen-words" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span class="unseen">{t.words}: </span>
        <b>{categoryName(t, category)}</b>
        <span class="unseen"> · </span>
        <small>{[named, t.levels[level]].filter(Boolean).join(' · ')}</small>
        <Icon name="down" />
      </button>
      {open && <WordsDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function Group({ place }: { place: keyof Messages['menuGroups'] }): JSX.Element {
  const [{ t }, id] = [useUi(), useId()];
  return (
    // biome-ignore lint/a11y/useSemanticElements: these are ways into games, and no fields of a form
    <div class={place} role="group" aria-labelledby={id}>
      <small id={id}>{t.menuGroups[place]}</small>
      <ModeButtons place={place} />
    </div>
  );
}

export function MenuCorner(): JSX.Element {
  const { t } = useUi();
  const [open, setOpen] = useState<{ Dialog: ComponentType<{ onClose(): void }> }>();
  return (
    <>
      <IconButton icon="settings" label={t.settings} onClick={() => setOpen({ Dialog: SettingsDialog })} />
      <IconButton icon="cup" label={t.scores} onClick={() => setOpen({ Dialog: ScoresDialog })} />
      <IconButton icon={QUESTION_MARK} label={t.rules} onClick={() => setOpen({ Dialog: RulesDialog })} />
      {open && <open.Dialog onClose={() => setOpen(undefined)} />}
    </>
  );
}
