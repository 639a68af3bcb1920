import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { categoryName } from '../app/announce';
import { underWay } from '../app/state';
import { useUi } from './context';
import { Icon, IconButton } from './Icon';
import { Install } from './Install';
import { SettingsDialog } from './SettingsDialog';
import { WordsDialog } from './WordsDialog';

export function MenuPanel(): JSX.Element {
  const { state, t, dispatch } = useUi();
  const [open, setOpen] = useState<'words'>();
  const close = (): void => setOpen(undefined);
  return (
    <div class="panel">
      <button type="button" class="button main huge" data-main onClick={() => dispatch({ type: 'open', mode: 'play' })}>
        {underWay(state.games.play) ? t.continue : t.play}
      </button>
      <div class="options">
        <button type="button" class="pill" aria-haspopup="dialog" onClick={() => setOpen('words')}>
          <span class="unseen">{t.words}: </span>
          {categoryName(t, state.settings.category)}
          <Icon name="down" />
        </button>
      </div>
      {open === 'words' && <WordsDialog onClose={close} />}
    </div>
  );
}

export function MenuCorner(): JSX.Element {
  const { t } = useUi();
  const [open, setOpen] = useState<'settings'>();
  const close = (): void => setOpen(undefined);
  return (
    <>
      <IconButton icon="settings" label={t.settings} onClick={() => setOpen('settings')} />
      <Install />
      {open === 'settings' && <SettingsDialog onClose={close} />}
    </>
  );
}
