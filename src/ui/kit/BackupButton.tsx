import type { JSX } from 'preact';
import { defaults } from '../../app/settings';
import { backedUp, noteBackup, writeBackup } from '../../app/storage/backup';
import { useUi } from '../context';
import { Button } from './Button';
import { download } from './files';

export function BackupButton({ onSaved }: { onSaved?(): void }): JSX.Element {
  const { app, t, fail } = useUi();
  const { world } = app;
  const save = async (): Promise<void> => {
    if (!(await app.loadModes())) return;
    const records = await backedUp(world);
    if (app.state.fault?.type === 'noAnswer') await app.dispatch({ type: 'fault', fault: undefined });
    if (download(app, 'hangman-backup.json', writeBackup(records, defaults(world.languages, world.edition))))
      await noteBackup(world, records);
    onSaved?.();
  };
  return (
    <Button kind="small" onClick={() => save().catch(fail)}>
      {t.backUp}
    </Button>
  );
}
