import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { nameOf } from '../../app/players';
import { isOver } from '../../core/game';
import { useUi } from '../context';
import { PlayersDialog } from '../dialogs';
import { Button } from '../kit/Button';
import { Icon } from '../kit/Icon';
import { partsOf } from '../parts';
import { ModeButtons } from './ModeButtons';

const PEOPLE = 'M9 4.5a3.2 3.2 0 1 0 .01 0M3 20q0-6 6-6t6 6M16 5a3 3 0 0 1 0 6M17.5 14.3q3.5 1 3.5 5.7';

/** What stands beside the figure: who is playing, and whatever waits for her. */
export function InField({ withWaiting }: { withWaiting?: boolean }): JSX.Element {
  const { state, t } = useUi();
  const [open, setOpen] = useState(false);
  return (
    <div class="in-field">
      <Button kind="who" caption={nameOf(state.player, t)} onClick={() => setOpen(true)}>
        <Icon name={PEOPLE} />
        {t.players}
      </Button>
      {withWaiting && (
        <div class="waits">
          <WaitingGame />
          <ModeButtons place="field" />
        </div>
      )}
      {open && <PlayersDialog onClose={() => setOpen(false)} />}
    </div>
  );
}

/** There is room for one, and a round in play comes first. Once that game is done, the next shows. */
function WaitingGame(): JSX.Element | null {
  const { state, t, dispatch } = useUi();
  const inOrder = Object.entries(state.games).sort(([, a], [, b]) => Number(isOver(a)) - Number(isOver(b)));
  const [waiting] = inOrder.flatMap(([slot, game]) => {
    const label = partsOf(state, game.mode).waiting?.(game, t);
    return label ? [{ slot, label }] : [];
  });
  if (!waiting) return null;
  return (
    <Button kind="waiting" onClick={() => dispatch({ type: 'return', slot: waiting.slot })}>
      <span>{waiting.label}</span>
    </Button>
  );
}
