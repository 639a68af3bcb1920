import type { ComponentChildren, JSX } from 'preact';

interface Props {
  /** Class names: `main`, `danger`, `small`, `huge`. */
  kind?: string;
  /** Takes the focus when the control that had it has gone. */
  first?: boolean;
  disabled?: boolean;
  onClick: () => void;
  children: ComponentChildren;
}

export function Button({ kind = '', first, disabled, onClick, children }: Props): JSX.Element {
  return (
    <button type="button" class={`button ${kind}`} data-main={first} disabled={disabled} onClick={onClick}>
      {children}
    </button>
  );
}
