import type { JSX } from 'preact';
import { faultText } from '../../app/present/wording';
import type { Fault } from '../../app/state';
import { useUi } from '../context';
import { lazy } from './async';
import { Button } from './Button';
import { IconButton } from './Icon';

export function Alert({ fault }: { fault: Fault }): JSX.Element {
  const { state, t, dispatch } = useUi();
  return (
    <div class="alert" role="alert">
      <p>{faultText(t, fault)}</p>
      {fault.type === 'damaged' && !state.player.kind && <AsideButton />}
      {fault.type === 'framed' && <CopyButton key={fault.detail} text={fault.detail ?? ''} />}
      {fault.type === 'outdated' && (
        <Button kind="small" onClick={() => location.reload()}>
          {t.reload}
        </Button>
      )}
      <IconButton icon="close" label={t.close} onClick={() => dispatch({ type: 'fault', fault: undefined })} />
    </div>
  );
}

const CopyButton = lazy(async () => (await import('./rescue-buttons')).CopyButton);
const AsideButton = lazy(async () => (await import('./rescue-buttons')).AsideButton);
