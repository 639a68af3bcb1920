import type { JSX } from 'preact';
import { alphabetFor } from '../../content/languages';
import { capital } from '../../core/alphabet';
import { useUi } from '../context';
import { Dialog } from '../kit/Dialog';
import { Choice, Slider, Switch } from '../kit/fields';
import { GameLanguage } from '../kit/languages';
import { EachMode } from '../kit/mode-parts';
import { PictureChoice } from '../kit/PictureChoice';
import { Backup } from './Backup';

export function SettingsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { state, t, set } = useUi();
  const { picture, volume, music, keyboard, locale, language } = state.settings;
  const { rows, keys } = alphabetFor(language);
  const nameOf = (letters: string, length: number): string =>
    [...letters]
      .slice(0, length)
      .map((key) => capital(language, key))
      .join('');
  return (
    <Dialog title={t.settings} onClose={onClose}>
      <PictureChoice value={picture} onChange={(picture) => set({ picture })} />
      <EachMode part="InSettings" />
      <Choice
        label={t.keyboard}
        value={keyboard}
        options={[
          ['native', nameOf(rows.join(''), 6)],
          ['alphabetical', nameOf(keys, 3)],
        ]}
        onChange={(keyboard) => set({ keyboard })}
      />
      <div>
        <Slider label={t.volume} value={volume} onChange={(volume) => set({ volume, muted: false })} />
        <Switch label={t.music} value={music} onChange={(music) => set({ music })} />
        <GameLanguage value={locale} onChange={(locale) => set({ locale })} />
      </div>
      <Backup />
      <a href="third-party-notices.txt" target="_blank" rel="noopener">
        {t.notices}
      </a>
    </Dialog>
  );
}
