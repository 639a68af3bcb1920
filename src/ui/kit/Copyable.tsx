import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useUi } from '../context';
import { Button } from './Button';
import { copyText } from './files';

/** Text to pass on, under its caption if it has one. It can always be copied by hand. */
export function Copyable({
  label,
  text,
  caption,
  more,
  onSent,
}: {
  label: string;
  text: string;
  caption?: string;
  more?: ComponentChildren;
  /** The text has been copied or shared, by a button or by hand. */
  onSent?(): void;
}): JSX.Element {
  const { t } = useUi();
  const field = useRef<HTMLTextAreaElement>(null);
  const [said, setSaid] = useState('');
  const message = caption ? `${caption}\n${text}` : text;
  const copy = async (): Promise<void> => {
    onSent?.();
    const copied = await copyText(message);
    if (!copied) field.current?.select();
    setSaid(copied ? t.copied : t.copyByHand);
  };
  // Closing the sheet is her choice. Any other failure, such as a frame's ban, leaves copying.
  const share = (): unknown =>
    navigator.share({ text: message }).then(onSent, ({ name }) => (name === 'AbortError' ? undefined : copy()));
  return (
    <>
      <textarea
        ref={field}
        aria-label={label}
        readOnly
        rows={Math.max(2, text.split('\n').length)}
        value={text}
        onCopy={onSent}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="actions">
        {more}
        {'share' in navigator && <Button onClick={share}>{t.share}</Button>}
        <Button kind="main" onClick={copy}>
          {t.copy}
        </Button>
      </div>
      <p class="hint" role="status">
        {said}
      </p>
    </>
  );
}

/** The address of the game itself. The page of one assignment has been told where that is. */
export function gameAddress(): string {
  return document.documentElement.dataset.address ?? location.origin + location.pathname;
}

/** Warns where no other device could open the game's address. */
export function LocalAddressWarning(): JSX.Element | null {
  const { t } = useUi();
  const local = /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(location.hostname);
  return local ? <p class="problem">{t.localAddress}</p> : null;
}
