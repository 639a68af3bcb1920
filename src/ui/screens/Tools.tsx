import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { AnyGame } from '../../app/games';
import { announcement } from '../../app/present/announce';
import type { Action } from '../../app/state';
import { offers } from '../../core/game';
import { POINTS } from '../../core/score';
import type { View } from '../../core/view';
import { useUi } from '../context';
import { leaveFocus } from '../keys';
import { Confirm } from '../kit/Dialog';
import { Icon, type IconName } from '../kit/Icon';

const HINT: Action = { type: 'move', move: { type: 'hint' } };

export function Tools({ game, view }: { game: AnyGame; view: View }): JSX.Element {
  const { t } = useUi();
  const powers = game.mode === 'arcade' ? game.run.powers : undefined;
  return (
    <div class="tools">
      {offers(game, 'hint') && <Tool icon="hint" label={`${t.hint} −${POINTS.hint}`} dim={!view.canHint} does={HINT} />}
      {Boolean(powers?.open) && <Tool icon="hint" label={t.powers.open} count={powers?.open} does={HINT} />}
      {Boolean(powers?.sweep) && (
        <Tool
          icon="broom"
          label={t.powers.sweep}
          count={powers?.sweep}
          does={{ type: 'move', move: { type: 'sweep' } }}
        />
      )}
      {game.mode === 'class' && (
        <Tool icon="undo" label={t.undo} dim={game.round.moves.length === 0} does={{ type: 'undo' }} />
      )}
      <Tool icon="solve" label={t.solve} does={{ type: 'draft', edit: 'start' }} />
      <GiveUp />
      <Repeat />
    </div>
  );
}

export function DraftTools({ game }: { game: AnyGame }): JSX.Element {
  const { t } = useUi();
  return (
    <div class="tools">
      {game.round.rules.oneShot ? (
        <GiveUp />
      ) : (
        <Tool icon="close" label={t.cancel} does={{ type: 'draft', edit: 'cancel' }} />
      )}
      <Tool icon="erase" label={t.erase} does={{ type: 'draft', edit: 'erase' }} />
      <Tool icon="check" label={t.check} main does={{ type: 'draft', edit: 'submit' }} />
      <Repeat />
    </div>
  );
}

function GiveUp(): JSX.Element {
  const { t, dispatch } = useUi();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Tool icon="flag" label={t.giveUp} does={() => setAsking(true)} />
      {asking && (
        <Confirm
          title={t.giveUpQuestion}
          text={t.giveUpWarning}
          yes={t.giveUp}
          no={t.keepPlaying}
          onYes={() => dispatch({ type: 'move', move: { type: 'give-up' } })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

/** Tells a screen reader again how the round stands. */
function Repeat(): JSX.Element {
  const { state, frame, t, say } = useUi();
  return (
    <button
      type="button"
      class="pill on-focus"
      onClick={() => say(announcement(state, frame, [{ type: 'opened' }]) ?? '')}
    >
      {t.repeat}
    </button>
  );
}

interface ToolProps {
  icon: IconName;
  label: string;
  main?: boolean;
  /** It stays pressable, so that it can say why it does nothing. */
  dim?: boolean;
  /** A power-up shows how many are held, in place of its name. */
  count?: number;
  does: Action | (() => void);
}

function Tool({ icon, label, main, dim, count, does }: ToolProps): JSX.Element {
  const { dispatch } = useUi();
  return (
    <button
      type="button"
      class={main || count ? 'tool main' : 'tool'}
      aria-disabled={dim}
      title={count ? label : undefined}
      onClick={typeof does === 'function' ? does : () => dispatch(does)}
      onMouseDown={leaveFocus}
    >
      <Icon name={icon} />
      <span class={count ? 'unseen' : undefined}>{label}</span> {count}
    </button>
  );
}
