import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { noteBackup, parseBackup } from '../../app/storage/backup';
import type { Records } from '../../app/storage/envelope';
import { merged, surprisesIn } from '../../app/storage/merge';
import { LISTS } from '../../app/storage/records';
import { alphabetFor, LANGUAGES } from '../../content/languages';
import { LOCALES } from '../../content/messages';
import { capital } from '../../core/alphabet';
import { useUi } from '../context';
import { useLoaded } from '../kit/async';
import { BackupButton } from '../kit/BackupButton';
import { Dialog } from '../kit/Dialog';
import { Choice, FileButton, Select, Slider, Switch } from '../kit/fields';
import { EachMode } from '../kit/mode-parts';
import { PictureChoice } from '../kit/PictureChoice';
import { AsideButton } from '../kit/rescue-buttons';

export function SettingsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { state, t, set } = useUi();
  const { picture, volume, music, keyboard, locale, language, firstWords } = state.settings;
  const { rows, keys } = alphabetFor(language);
  const nameOf = (letters: string, length: number): string =>
    [...letters]
      .slice(0, length)
      .map((key) => capital(language, key))
      .join('');
  return (
    <Dialog title={t.settings} onClose={onClose}>
      {firstWords && <p class="hint">{t.firstWordsLook}</p>}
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
        <Select
          label={t.interfaceLanguage}
          value={locale}
          options={LOCALES.map((code) => [code, LANGUAGES[code]])}
          onChange={(locale) => set({ locale })}
        />
      </div>
      <Backup />
      <a href="third-party-notices.txt" target="_blank" rel="noopener">
        {t.notices}
      </a>
    </Dialog>
  );
}

function Backup(): JSX.Element {
  const { app, state, t } = useUi();
  const [outcome, setOutcome] = useState<'restored' | 'badBackUp'>();
  const [notes, setNotes] = useState<string[]>([]);
  const { world } = app;
  const aside = useLoaded(() => world.saves.aside(), [state.reads]);
  const take = async (file: File): Promise<void> => {
    if (!(await app.loadModes())) return;
    const backup = parseBackup(await file.text().catch(() => ''), world.modes);
    setOutcome(backup ? undefined : 'badBackUp');
    if (!backup) return;
    const merge = async (): Promise<Records> => {
      const writes = await merged(world, backup);
      const { copies, deleted } = surprisesIn(writes, backup, await world.saves.read(LISTS));
      setNotes([...copies.map(t.bothKept), ...deleted.map(t.deletedThere)]);
      return writes;
    };
    if (!(await app.edit(merge))) return;
    await noteBackup(world, backup);
    setOutcome('restored');
  };
  return (
    <>
      <div class="actions">
        <BackupButton />
        <FileButton label={t.restore} onFile={take} />
      </div>
      {Boolean(aside?.length) && (
        <div class="field">
          <p class="hint">{t.faults.damaged}</p>
          <AsideButton />
        </div>
      )}
      {outcome && (
        <p key={outcome} role="alert" class={outcome === 'restored' ? 'hint' : 'problem'}>
          {t[outcome]} {outcome === 'restored' && notes.join(' ')}
        </p>
      )}
    </>
  );
}
