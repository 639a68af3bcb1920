import type { JSX } from 'preact';
import type { Fault } from '../app/state';
import { useUi } from './context';
import { download } from './files';
import { IconButton } from './Icon';

export function Alert({ fault }: { fault: Fault }): JSX.Element {
  const { app, t, dispatch } = useUi();
  const saveAside = async (): Promise<void> => {
    download('hangman-kept-aside.json', JSON.stringify(Object.fromEntries(await app.world.saves.aside())));
  };
  return (
    <div class="alert" role="alert">
      <p>{t.faults[fault]}</p>
      {(fault === 'damaged' || fault === 'newer') && (
        <button type="button" class="button small" onClick={saveAside}>
          {t.download}
        </button>
      )}
      <IconButton icon="close" label={t.close} onClick={() => dispatch({ type: 'fault', fault: undefined })} />
    </div>
  );
}
