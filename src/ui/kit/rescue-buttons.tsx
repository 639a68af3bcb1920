import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useUi } from '../context';
import { Button } from './Button';
import { copyText, download } from './files';

export function CopyButton({ text }: { text: string }): JSX.Element {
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
