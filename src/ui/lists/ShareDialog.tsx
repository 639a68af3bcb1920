import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { writeCsv } from '../../lists/formats/csv';
import { makeFragment } from '../../lists/link/fragment';
import type { OwnList } from '../../modes/shared/own-list';
import { useUi } from '../context';
import { Button } from '../kit/Button';
import { Copyable, gameAddress, LocalAddressWarning } from '../kit/Copyable';
import { Dialog } from '../kit/Dialog';
import { download } from '../kit/files';

/** Chat apps cut links near this length, and a longer one makes a code too fine to scan from a screen. */
const LONGEST_LINK = 2000;
/** No more entries than this can fit in such a link, so a longer list is not even compressed. */
const MOST_ENTRIES = 2000;

type Sendable = Omit<OwnList, 'id' | 'at'>;

export function exportList(list: Sendable): void {
  download(`${list.name}.csv`, writeCsv(list));
}

export function ShareDialog({ list, onClose }: { list: Sendable; onClose: () => void }): JSX.Element {
  const { state, t } = useUi();
  const { rules = state.settings.rules, picture = state.settings.picture } = list;
  const link =
    list.entries.length > MOST_ENTRIES ? undefined : `${gameAddress()}#${makeFragment({ ...list, rules, picture })}`;
  return (
    <Dialog title={t.share} onClose={onClose} kind="wide">
      {link && link.length <= LONGEST_LINK ? (
        <>
          <LocalAddressWarning />
          <QrCode text={link} />
          <p class="hint">{t.linkHint}</p>
          <Copyable label={t.link} text={link} />
        </>
      ) : (
        <>
          <p>{t.tooLongForLink}</p>
          <Button kind="main" onClick={() => exportList(list)}>
            {t.export}
          </Button>
        </>
      )}
    </Dialog>
  );
}

function QrCode({ text }: { text: string }): JSX.Element {
  const { t } = useUi();
  const { data, size } = useMemo(() => encode(text, { ecc: 'L', border: 4 }), [text]);
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t.qrCode} shape-rendering="crispEdges">
      <path d={`M0 0h${size}v${size}H0z`} fill="#fff" />
      <path d={squares.join('')} fill="#000" />
    </svg>
  );
}
