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
  bolt: 'M13.5 3L5.5 13.5H11L10 21l8.5-10.5H13z',
  calendar: 'M4.5 6h15v14h-15zM4.5 10.5h15M8.5 3.5v4m7-4v4M12 15.2v.1',
  imp: 'M5 4l3.5 3.5q3.5-1.6 7 0L19 4v9a7 7 0 0 1-14 0zM8.5 11.5l1.7 1m5.3-1l-1.7 1M9.5 16q2.5 1.4 5 0',
  people: 'M9 5a3 3 0 1 0 .01 0M3 19.5q0-5 6-5t6 5M16 5.3q4 2.7 0 5.4M18 14.8q3 1 3 4.7',
  list: 'M9 6.5h11M9 12h11M9 17.5h11M4.5 6.5v.1m0 5.4v.1m0 5.4v.1',
  cup: 'M7.5 4h9v6a4.5 4.5 0 0 1-9 0zM7.5 6H4q0 5 3.8 5M16.5 6H20q0 5-3.8 5M12 14.5V20m-3.5 0h7',
  pause: 'M8.5 5.5v13m7-13v13',
  undo: 'M8.5 5L4 9.5 8.5 14M4 9.5h10a5 5 0 0 1 0 10h-3',
  broom: 'M20 4l-7 7M11 9.5l3.5 3.5-2.5 7.5q-6-1.5-8.5-8.5z',
  speech: 'M4 5h16v11h-8l-4.5 4v-4H4zM8.5 10.5h7',
  share: 'M12 15V4M8 8l4-4 4 4M5 13v7h14v-7',
  bin: 'M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13',
  screen: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  eye: 'M3 12q9-12 18 0q-9 12-18 0M12 9.5a2.5 2.5 0 1 0 .01 0',
  print: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z',
  board: 'M4 4.5h16v11H4zM8.5 20.5l2-5m5 5l-2-5M8 9h5',
  bell: 'M5 17q2-1.5 2-7a5 5 0 0 1 10 0q0 5.5 2 7zM10.5 20.5h3',
  map: 'M3.5 6.5l5.5-2 6 2 5.5-2v13l-5.5 2-6-2-5.5 2zM9 4.5v13m6-11v13',
  book: 'M12 6.5q-4-2.5-8.5-1.5v13q4.5-1 8.5 1.5 4-2.5 8.5-1.5V5Q16 4 12 6.5v13',
  key: 'M8 11.5a4 4 0 1 0 .01 0M11 12.5L20 4m-3.5 3.5l3 3',
  feather: 'M4 20l9-9M7 17Q5 5 20 4q0 14-13 13',
  check: 'M5 12.5l4.5 4.5L19 7.5',
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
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
