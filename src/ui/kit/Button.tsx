import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Sign } from '../../app/contract';

interface Props {
  /** Class names: `main`, `danger`, `small`, `huge`. */
  kind?: string;
  /** Takes the focus when the control that had it has gone. */
  takesFocus?: boolean;
  disabled?: boolean;
  /** Pressing it twice in a row is usual. */
  repeats?: boolean;
  /** A small line under the name, which is not part of it. */
  caption?: string;
  /** Stands on its corner. */
  badge?: Sign;
  onClick: () => void;
  children: ComponentChildren;
}

export function Button({
  kind = '',
  takesFocus,
  disabled,
  repeats,
  caption,
  badge,
  onClick,
  children,
}: Props): JSX.Element {
  const id = useId();
  return (
    <button
      type="button"
      class={`button ${kind}`}
      data-main={takesFocus}
      data-repeats={repeats}
      disabled={disabled}
      aria-describedby={caption && id}
      aria-description={badge?.said}
      onClick={onClick}
    >
      {children}
      {caption && (
        <small id={id} aria-hidden="true">
          {caption}
        </small>
      )}
      {badge && (
        <span class="badge" aria-hidden="true">
          {badge.sign}
        </span>
      )}
    </button>
  );
}
