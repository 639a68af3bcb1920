import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { changeList } from '../../app/list-edits';
import { LIMITS } from '../../core/rules';
import { writeCsv } from '../../lists/formats/csv';
import { makeFragment } from '../../lists/link/fragment';
import { LIST_LIMITS } from '../../lists/options';
import type { OwnList, Sharing } from '../../modes/shared/own-list';
import { useUi } from '../context';
import { PrintDialog } from '../homework/PrintDialog';
import { Button } from '../kit/Button';
import { Copyable, gameAddress, LocalAddressWarning } from '../kit/Copyable';
import { Dialog } from '../kit/Dialog';
import { Choice, Count, Switch } from '../kit/fields';
import { download } from '../kit/files';
import { Icon } from '../kit/Icon';
import { PictureChoice } from '../kit/PictureChoice';
import { QrCode } from '../kit/QrCode';

/** No more entries than this can fit in such a link, so a longer list is not even compressed. */
const MOST_ENTRIES = 2000;

/** A secret word is sent as a list that has no id. */
type Sendable = Omit<OwnList, 'id' | 'at'> & { id?: string };

export function exportList(list: Sendable): void {
  download(`${list.name}.csv`, writeCsv(list));
}

export function ShareDialog({ list, onClose }: { list: Sendable; onClose: () => void }): JSX.Element {
  const { app, state, t } = useUi();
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
    if (list.entries.length > MOST_ENTRIES) return undefined;
    const address = `${gameAddress()}#${makeFragment({ ...list, ...sharing, speaks, rules: { ...rules, lives: sharing.lives } })}`;
    return address.length <= LIST_LIMITS.link ? address : undefined;
  }, [list, rules, sharing, speaks]);

  const print = id && (
    <Button onClick={() => setPrinting(true)}>
      <Icon name="print" />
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
            <Button kind="main" onClick={() => exportList(list)}>
              {t.export}
            </Button>
          </div>
        </>
      )}
      {printing && <PrintDialog list={list} link={link} onClose={() => setPrinting(false)} />}
    </Dialog>
  );
}
