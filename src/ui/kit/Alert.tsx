import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { faultText } from '../../app/present/wording';
import type { Fault } from '../../app/state';
import { useUi } from '../context';
import { Button } from './Button';
import { copyText, download } from './files';
import { IconButton } from './Icon';

export function Alert({ fault }: { fault: Fault }): JSX.Element {
  const { t, dispatch } = useUi();
  return (
    <div class="alert" role="alert">
      <p>{faultText(t, fault)}</p>
      {fault.type === 'damaged' && <AsideButton />}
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

function CopyButton({ text }: { text: string }): JSX.Element {
  const { t } = useUi();
  const [copied, setCopied] = useState(false);
  return (
    <Button kind="small" onClick={() => copyText(text).then(setCopied)}>
      {copied ? t.copied : t.copy}
    </Button>
  );
}

/** Downloads the records that could not be read. */
export function AsideButton(): JSX.Element {
  const { app, t } = useUi();
  const save = async (): Promise<void> => {
    download(app, 'hangman-kept-aside.json', JSON.stringify(Object.fromEntries(await app.world.saves.aside())));
  };
  return (
    <Button kind="small" onClick={save}>
      {t.download}
    </Button>
  );
}
