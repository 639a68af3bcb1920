import type { JSX } from 'preact';
import type { Settings } from '../app/settings';
import { useUi } from './context';
import { Dialog } from './Dialog';
import { Choice, Slider } from './fields';

export function SettingsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { state, t, dispatch } = useUi();
  const { settings } = state;
  const set = (change: Partial<Settings>): void => void dispatch({ type: 'settings', change });
  return (
    <Dialog title={t.settings} onClose={onClose}>
      <Slider label={t.volume} value={settings.volume} onChange={(volume) => set({ volume, muted: false })} />
      <Choice
        label={t.keyboard}
        value={settings.keyboard}
        options={[
          ['native', 'QWERTY'],
          ['alphabetical', 'ABC'],
        ]}
        onChange={(keyboard) => set({ keyboard })}
      />
      <a href="third-party-notices.txt" target="_blank" rel="noopener">
        {t.notices}
      </a>
    </Dialog>
  );
}
