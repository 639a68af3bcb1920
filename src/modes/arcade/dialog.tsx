import type { JSX } from 'preact';
import { heldFor } from '../../app/state';
import { topTen } from '../../core/high-scores';
import { useUi } from '../../ui/context';
import { Dialog } from '../../ui/kit/Dialog';
import { Starter } from '../shared/Starter';
import type { ArcadeMessages } from './messages/en';
import { type ArcadeGame, carriedRun, variantOf } from './rules';

export function ArcadeDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { state, t } = useUi<ArcadeMessages>();
  const starter = (relaxed: boolean, name: string): JSX.Element => {
    const start = { mode: 'arcade', relaxed } as const;
    const held = heldFor(state, start) as ArcadeGame | undefined;
    const best = topTen(state.scores, variantOf(start))[0]?.[1].points;
    const detail = best ? `★ ${best.toLocaleString(state.settings.locale)}` : undefined;
    return (
      <Starter main={!relaxed} start={start} name={name} detail={detail} waiting={held && carriedRun(held).words > 0} />
    );
  };
  return (
    <Dialog title={t.arcade} onClose={onClose}>
      <p>{t.arcadeIntro}</p>
      {starter(false, t.timed)}
      {starter(true, t.relaxed)}
    </Dialog>
  );
}
