import type { JSX } from 'preact';

const SPEAKER = 'M4 9.5v5h3.5L12 19V5L7.5 9.5z';

const ICONS = {
  back: 'M14.5 5l-7 7 7 7',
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
  onClick: () => void;
}): JSX.Element {
  const { icon, label, pressed, onClick } = props;
  return (
    <button type="button" class="round" aria-label={label} title={label} aria-pressed={pressed} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
