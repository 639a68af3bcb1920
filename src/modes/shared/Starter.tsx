import type { JSX } from 'preact';
import type { Start } from '../../app/contract';
import { heldFor } from '../../app/state';
import { underWay } from '../../core/game';
import { useUi } from '../../ui/context';
import { Button } from '../../ui/kit/Button';

interface Props {
  start: Start;
  name: string;
  /** Gives way to Continue while a game is waiting. */
  detail: string | undefined;
  /** Whether a game is waiting. By default, if a round is under way. */
  waiting?: boolean;
  main?: boolean;
}

export function Starter({ start, name, detail, waiting, main }: Props): JSX.Element {
  const { state, t, dispatch } = useUi();
  const said = waiting || underWay(heldFor(state, start)) ? t.continue : detail;
  return (
    <Button kind={main ? 'main' : ''} onClick={() => dispatch({ type: 'open', start })}>
      {name} {said && <small>· {said}</small>}
    </Button>
  );
}
