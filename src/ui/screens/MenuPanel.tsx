import type { ComponentType, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { chosenWords, listOfCategory } from '../../app/chosen-words';
import type { MenuButton } from '../../app/contract';
import { cardsBehind, mainStart } from '../../app/loader';
import { nameOf } from '../../app/players';
import { heldFor } from '../../app/state';
import { contextOf } from '../../app/world';
import { LANGUAGES } from '../../content/languages';
import { categoryName } from '../../content/messages';
import { underWay } from '../../core/game';
import { RULE_SETS, sameRules } from '../../core/rules';
import { useUi } from '../context';
import { PlayersDialog, RulesDialog, ScoresDialog, SettingsDialog, WordsDialog } from '../dialogs';
import { warningOf } from '../dialogs/NextWordNotice';
import { Button } from '../kit/Button';
import { Icon, IconButton } from '../kit/Icon';
import { ModeDialog } from '../kit/mode-parts';
import { actionOf } from '../links';
import { partsOf } from '../parts';

function ModeButton({ mode, icon, label, opens, badge, place }: MenuButton & { mode: string }): JSX.Element | null {
  const { app, state, t, dispatch } = useUi();
  const waits = cardsBehind(state, mode).some(({ name, waits = underWay }) =>
    Object.values(state.games).some((game) => game.mode === name && waits(game)),
  );
  const own = badge?.(contextOf(state, app.world), t);
  if (place === 'field' && !own) return null;
  const waiting = { sign: own ? `${own.sign} •` : '', said: [own?.said, t.underWay].filter(Boolean).join('. ') };
  return (
    <Button badge={waits && place !== 'field' ? waiting : own} onClick={() => dispatch(actionOf(mode, opens))}>
      <Icon name={icon} />
      {label(t)}
    </Button>
  );
}

function ModeButtons({ place }: Pick<MenuButton, 'place'>): JSX.Element {
  const { cards } = useUi().state;
  return (
    <>
      {cards.map(({ name, menu }) => menu && menu.place === place && <ModeButton key={name} mode={name} {...menu} />)}
    </>
  );
}

const PEOPLE = 'M9 4.5a3.2 3.2 0 1 0 .01 0M3 20q0-6 6-6t6 6M16 5a3 3 0 0 1 0 6M17.5 14.3q3.5 1 3.5 5.7';

/** What stands beside the figure: who is playing, and whatever waits for her. */
export function InField(): JSX.Element {
  const { state, t } = useUi();
  const [open, setOpen] = useState(false);
  return (
    <div class="in-field">
      <Button kind="who" caption={nameOf(state.player, t)} onClick={() => setOpen(true)}>
        <Icon name={PEOPLE} />
        {t.players}
      </Button>
      {!state.player.kind && <ModeButtons place="field" />}
      {open && <PlayersDialog onClose={() => setOpen(false)} />}
    </div>
  );
}

export function MenuPanel(): JSX.Element {
  const ui = useUi();
  const { state, t, dispatch } = ui;
  const [open, setOpen] = useState<{ Dialog: ComponentType<{ onClose(): void }> }>();
  const { locale, level, rules, ruleSet, pictured } = state.settings;
  const { language, category } = chosenWords(state);
  const shipped = !state.edition.only && !listOfCategory(state.edition, category);
  const words = [
    shipped && (pictured ? LANGUAGES[language] : language !== locale && language.toUpperCase()),
    categoryName(t, category),
    t.levels[level],
  ];
  const plain = sameRules(rules, RULE_SETS[ruleSet].rules);
  const start = mainStart(state, state.player);
  return (
    <div class="panel">
      <div class="foremost">
        {start && (
          <Button
            kind="main huge"
            takesFocus
            caption={underWay(heldFor(state)) ? t.underWay : warningOf(ui) && t.newStreak}
            onClick={() => dispatch({ type: 'open', start })}
          >
            {t.play}
          </Button>
        )}
        <ModeButtons place="foremost" />
      </div>
      <div class="modes">
        <ModeButtons />
      </div>
      <div class="options">
        <button type="button" class="pill" aria-haspopup="dialog" onClick={() => setOpen({ Dialog: WordsDialog })}>
          <span class="unseen">{t.words}: </span>
          {words.filter(Boolean).join(' · ')}
          <Icon name="down" />
        </button>
        <button type="button" class="pill" aria-haspopup="dialog" onClick={() => setOpen({ Dialog: RulesDialog })}>
          {plain ? t.rules : t.houseRules}
          {plain && ruleSet !== 'classic' && `: ${t.ruleSets[ruleSet]}`}
          <Icon name="down" />
        </button>
      </div>
      {open && <open.Dialog onClose={() => setOpen(undefined)} />}
      {state.dialog && <ModeDialog {...state.dialog} onClose={() => dispatch({ type: 'dialog', dialog: undefined })} />}
    </div>
  );
}

/** The top line has room for one. Once that game is done, the next shows. */
export function WaitingGame(): JSX.Element | null {
  const { state, t, dispatch } = useUi();
  const [waiting] = Object.entries(state.games).flatMap(([slot, game]) => {
    const label = partsOf(state, game.mode).waiting?.(game, t);
    return label ? [{ slot, label }] : [];
  });
  if (!waiting) return null;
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
