import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { useUi } from '../context';
import { Alert } from './Alert';
import { IconButton } from './Icon';

interface Props {
  title: string;
  onClose: () => void;
  /** `wide` is for tables and forms that need the room. An `editor` and a `sheet` fill the screen. */
  kind?: 'wide' | 'editor' | 'sheet';
  /** Stays in view while the rest scrolls. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A modal dialog that is open for as long as it is rendered. */
export function Dialog({ title, onClose, kind, actions, children }: Props): JSX.Element {
  const { state, t } = useUi();
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>('input[data-main]')?.focus();
    // Closing it properly hands the focus back to the control that opened it.
    return () => element?.close();
  }, []);
  const cancel = (event: Event): void => {
    // A file picker's own cancel event bubbles up to here.
    if (event.target === dialog.current) onClose();
  };
  return (
    <dialog ref={dialog} class={kind} aria-labelledby={id} onCancel={cancel}>
      <header>
        <h2 id={id}>{title}</h2>
        <IconButton icon="close" label={t.close} onClick={onClose} />
      </header>
      {state.fault && <Alert fault={state.fault} />}
      <div class="body">{children}</div>
      {actions && <footer class="actions">{actions}</footer>}
    </dialog>
  );
}
