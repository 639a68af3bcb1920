import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { lacksBackup } from '../app/storage/backup';
import { useUi } from '../ui/context';
import { useLoaded } from '../ui/kit/async';
import { BackupButton } from '../ui/kit/BackupButton';
import { Install } from '../ui/screens/Install';
import type { HomeworkMessages } from './messages/en';

/** Shows only while the browser has not promised to keep the data, and some list or result is in no back-up. */
export function BackupReminder(): JSX.Element | null {
  const { app, state, t } = useUi<HomeworkMessages>();
  const [saved, setSaved] = useState(0);
  const atRisk = useLoaded(
    async () => !(await navigator.storage?.persisted?.().catch(() => false)) && lacksBackup(app.world),
    [state.reads, saved],
  );
  if (!atRisk) return null;
  return (
    <aside class="backup-reminder">
      <p class="hint">{t.inNoBackup}</p>
      <BackupButton onSaved={() => setSaved(saved + 1)} />
      <Install />
    </aside>
  );
}
