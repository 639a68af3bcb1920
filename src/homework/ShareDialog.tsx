import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { App } from '../app/app';
import { changeList } from '../app/list-edits';
import type { OwnList, Sharing } from '../app/own-list';
import { LIMITS } from '../core/rules';
import { writeCsv } from '../lists/formats/csv';
import { makeFragment } from '../lists/link/fragment';
import { LIST_LIMITS } from '../lists/options';
import { useUi } from '../ui/context';
import { Button } from '../ui/kit/Button';
import { Copyable, gameAddress, LocalAddressWarning } from '../ui/kit/Copyable';
import { Dialog } from '../ui/kit/Dialog';
import { Choice, Count, Switch } from '../ui/kit/fields';
import { download } from '../ui/kit/files';
import { Icon } from '../ui/kit/Icon';
import { PictureChoice } from '../ui/kit/PictureChoice';
import type { HomeworkMessages } from './messages/en';
import { PrintDialog } from './PrintDialog';
import { QrCode } from './QrCode';

const PRINTER = 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z';

/** A secret word is sent as a list that has no id. */
type Sendable = Omit<OwnList, 'id' | 'at'> & { id?: string };

export function exportList(app: App, list: Sendable): void {
  download(app, `${list.name}.csv`, writeCsv(list, navigator.language));
}

export function ShareDialog({ list, onClose }: { list: Sendable; onClose: () => void }): JSX.Element {
  const { app, state, t } = useUi<HomeworkMessages>();
  const { id, rules = state.settings.rules, picture = id ? 'balloons' : state.settings.picture } = list;
  const [sharing, setSharing] = useState<Sharing>(
    list.sharing ?? { spell: Boolean(list.spell), lives: rules.lives, picture },
  );
  const [speaks, setSpeaks] = useState(Boolean(list.speaks));
  const [printing, setPrinting] = useState(false);
  const choose = (change: Partial<Sharing>): void => {
    setSharing({ ...sharing, ...change });
    if (id) void changeList(app, id, { sharing: { ...sharing, ...change } });
  };
  const chooseSpeaks = (speaks: boolean): void => {
    setSpeaks(speaks);
    if (id) void changeList(app, id, { speaks });
  };
  const link = useMemo(() => {
    if (list.entries.length > LIST_LIMITS.shared) return undefined;
    const address = `${gameAddress()}#${makeFragment({ ...list, ...sharing, speaks, rules: { ...rules, lives: sharing.lives } })}`;
    return address.length <= LIST_LIMITS.link ? address : undefined;
  }, [list, rules, sharing, speaks]);

  const print = id && (
    <Button onClick={() => setPrinting(true)}>
      <Icon name={PRINTER} />
      {t.print}
    </Button>
  );
  const choices = id && (
    <>
      <Choice
        label={t.way}
        value={sharing.spell ? 'spell' : 'guess'}
        options={[
          ['guess', t.guess],
          ['spell', t.spell],
        ]}
        hint={sharing.spell ? t.spellHint : undefined}
        onChange={(way) => choose({ spell: way === 'spell' })}
      />
      {!sharing.spell && (
        <div>
          {!rules.turns && !rules.oneShot && (
            <Count
              label={t.houseLives}
              {...LIMITS.lives}
              value={sharing.lives}
              onChange={(lives) => choose({ lives })}
            />
          )}
          <Switch label={t.speaks} value={speaks} onChange={chooseSpeaks} />
        </div>
      )}
      <PictureChoice value={sharing.picture} onChange={(picture) => choose({ picture })} />
    </>
  );
  return (
    <Dialog title={t.share} onClose={onClose} kind="wide">
      {link ? (
        <div class="beside-code">
          <div>
            {choices}
            <Copyable label={t.link} text={link} more={print} />
          </div>
          <div>
            <LocalAddressWarning />
            <QrCode text={link} />
            <p class="hint">{t.linkHint}</p>
          </div>
        </div>
      ) : (
        <>
          <p>{t.tooLongForLink}</p>
          <div class="actions">
            {print}
            <Button kind="main" onClick={() => exportList(app, list)}>
              {t.export}
            </Button>
          </div>
        </>
      )}
      {printing && <PrintDialog list={list} link={link} onClose={() => setPrinting(false)} />}
    </Dialog>
  );
}
