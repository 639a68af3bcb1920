import type { JSX } from 'preact';
import { leaveFocus } from '../keys';

const SPEAKER = 'M4 9.5v5h3.5L12 19V5L7.5 9.5z';

const ICONS = {
  back: 'M14.5 5l-7 7 7 7',
  onward: 'M9.5 5l7 7-7 7',
  close: 'M6 6l12 12M18 6L6 18',
  down: 'M7 10l5 5 5-5',
  sound: `${SPEAKER}M15.5 9q2 3 0 6M18.5 6.5q4 5.5 0 11`,
  muted: `${SPEAKER}M16 9.5l5 5m0-5l-5 5`,
  settings: 'M4 7h8m5 0h3M4 17h3m5 0h8M14.5 4.5a2.5 2.5 0 1 0 .01 0M9.5 14.5a2.5 2.5 0 1 0 .01 0',
  install: 'M12 4v10m-4-4l4 4 4-4M5 16v3h14v-3',
  solve: 'M4 20l1-4.5L16 4.5 19.5 8 8.5 19zM13.5 7l3.5 3.5',
  flag: 'M6 21V4m0 1h12l-3 4 3 4H6',
  hint: 'M9.5 20.5h5M9.5 17v-1.5a6 6 0 1 1 5 0V17z',
  erase: 'M9 6h11v12H9l-5.5-6zM12 9.5l5 5m0-5l-5 5',
  cup: 'M7.5 4h9v6a4.5 4.5 0 0 1-9 0zM7.5 6H4q0 5 3.8 5M16.5 6H20q0 5-3.8 5M12 14.5V20m-3.5 0h7',
  pause: 'M8.5 5.5v13m7-13v13',
  undo: 'M8.5 5L4 9.5 8.5 14M4 9.5h10a5 5 0 0 1 0 10h-3',
  bin: 'M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13',
  eye: 'M3 12q9-12 18 0q-9 12-18 0M12 9.5a2.5 2.5 0 1 0 .01 0',
  book: 'M12 6.5q-4-2.5-8.5-1.5v13q4.5-1 8.5 1.5 4-2.5 8.5-1.5V5Q16 4 12 6.5v13',
  ear: 'M5 10a6 6 0 0 1 12 0c0 3.5-3.5 4.2-3.8 7.2A3.3 3.3 0 0 1 7 18.3M8.6 10a2.4 2.4 0 0 1 4.8 0M8.6 10q2.4 1.6 .6 4M20 6q2.2 4 0 8',
  check: 'M5 12.5l4.5 4.5L19 7.5',
};

/** The name of a common icon, or a path of one's own in a square of 24. */
export type IconName = keyof typeof ICONS | `M${string}`;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name as keyof typeof ICONS] ?? name} />
    </svg>
  );
}

export function IconButton(props: {
  icon: IconName;
  label: string;
  pressed?: boolean;
  /** Pressing it twice in a row is usual. */
  repeats?: boolean;
  /** It keeps the focus, which a button that is truly disabled would drop. */
  disabled?: boolean;
  onClick: () => void;
}): JSX.Element {
  const { icon, label, pressed, repeats, disabled, onClick } = props;
  return (
    <button
      type="button"
      class="round"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      data-repeats={repeats || pressed !== undefined || undefined}
      aria-disabled={disabled || undefined}
      onClick={disabled ? undefined : onClick}
      onMouseDown={leaveFocus}
    >
      <Icon name={icon} />
    </button>
  );
}
