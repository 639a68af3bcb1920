import type { JSX } from 'preact';
import { heldFor } from '../../app/state';
import { underWay } from '../../core/game';
import { useUi } from '../../ui/context';
import { Dialog } from '../../ui/kit/Dialog';
import { EachMode } from '../../ui/kit/mode-parts';
import { Poster } from '../shared/Poster';
import type { ArcadeMessages } from './messages/en';
import { type ArcadeGame, carriedRun, isLost } from './rules';

export function ArcadeDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { state, t, dispatch } = useUi<ArcadeMessages>();
  const wayIn = (relaxed: boolean): { held: ArcadeGame | undefined; open(): void } => {
    const start = { mode: 'arcade', relaxed };
    return { held: heldFor(state, start) as ArcadeGame | undefined, open: () => dispatch({ type: 'open', start }) };
  };
  const [timed, relaxed] = [wayIn(false), wayIn(true)];
  const waits = timed.held && (underWay(timed.held) || carriedRun(timed.held).words > 0);
  return (
    <Dialog title={t.arcade} onClose={onClose}>
      <EachMode part="Starters" />
      <Poster picture="⏱" name={t.timed} caption={waits ? t.continue : t.arcadeIntro} onClick={timed.open} />
      {relaxed.held && !isLost(relaxed.held) && (
        <Poster picture="🦥" name={t.relaxed} caption={t.continue} onClick={relaxed.open} />
      )}
    </Dialog>
  );
}
