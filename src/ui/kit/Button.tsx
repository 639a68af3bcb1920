import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

interface Props {
  /** Class names: `main`, `danger`, `small`, `huge`. */
  kind?: string;
  /** Takes the focus when the control that had it has gone. */
  first?: boolean;
  disabled?: boolean;
  /** Pressing it twice in a row is usual. */
  repeats?: boolean;
  /** A small line under the name, which is not part of it. */
  caption?: string;
  onClick: () => void;
  children: ComponentChildren;
}

export function Button({ kind = '', first, disabled, repeats, caption, onClick, children }: Props): JSX.Element {
  const id = useId();
  return (
    <button
      type="button"
      class={`button ${kind}`}
      data-main={first}
      data-repeats={repeats}
      disabled={disabled}
      aria-describedby={caption && id}
      onClick={onClick}
    >
      {children}
      {caption && (
        <small id={id} aria-hidden="true">
          {caption}
        </small>
      )}
    </button>
  );
}
