import type { ComponentChildren, JSX } from 'preact';
import { useUi } from '../ui/context';
import { Copyable, LocalAddressWarning } from '../ui/kit/Copyable';
import type { HomeworkMessages } from './messages/en';
import { QrCode } from './QrCode';

interface Props {
  link: string;
  /** Stands beside Copy. */
  more?: ComponentChildren;
  /** Stands above the link. */
  children?: ComponentChildren;
  /** Stands under it. */
  after?: ComponentChildren;
  onSent?(): void;
}

/** A link to play, with its QR code. */
export function LinkAndCode({ link, more, children, after, onSent }: Props): JSX.Element {
  const { t } = useUi<HomeworkMessages>();
  return (
    <div class="beside-code">
      <div>
        {children}
        <Copyable key={link} label={t.link} text={link} more={more} onSent={onSent} />
        {after}
      </div>
      <div>
        <LocalAddressWarning />
        <QrCode text={link} />
        <p class="hint">{t.linkHint}</p>
      </div>
    </div>
  );
}
