import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Start, slotOf } from '../app/games';
import { LEVELS } from '../core/deck';
import { underWay } from '../core/game';
import { topTen } from '../core/high-scores';
import { EVIL_LEVELS } from '../core/solver/adversary';
import { useUi } from './context';
import { Button } from './kit/Button';
import { Dialog } from './kit/Dialog';

export function ArcadeDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { state, t } = useUi();
  const best = (table: 'arcade' | 'relaxed'): string | undefined => {
    const points = topTen(state.scores, table)[0]?.[1].points;
    return points ? `★ ${points.toLocaleString(state.settings.locale)}` : undefined;
  };
  return (
    <Dialog title={t.arcade} onClose={onClose}>
      <p>{t.arcadeIntro}</p>
      <Starter main start={{ mode: 'arcade', relaxed: false }} name={t.timed} detail={best('arcade')} />
      <Starter start={{ mode: 'arcade', relaxed: true }} name={t.relaxed} detail={best('relaxed')} />
    </Dialog>
  );
}

export function EvilDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { t } = useUi();
  // The dictionary is fetched while the player reads. If that fails, starting a round says so.
  useEffect(() => void import('../app/evil-engine').catch(() => {}), []);
  return (
    <Dialog title={t.evil} onClose={onClose}>
      <p>{t.evilIntro}</p>
      {LEVELS.map((level) => (
        <Starter
          key={level}
          start={{ mode: 'evil', level }}
          name={t.levels[level]}
          detail={t.evilLevel(EVIL_LEVELS[level].length, EVIL_LEVELS[level].lives)}
        />
      ))}
    </Dialog>
  );
}

function Starter(props: { start: Start; name: string; detail: string | undefined; main?: boolean }): JSX.Element {
  const { state, t, dispatch } = useUi();
  const detail = underWay(state.games[slotOf(props.start)]) ? t.continue : props.detail;
  return (
    <Button kind={props.main ? 'main' : ''} onClick={() => dispatch({ type: 'open', start: props.start })}>
      {props.name} {detail && <small>· {detail}</small>}
    </Button>
  );
}
