import type { JSX } from 'preact';
import type { Sign } from '../../app/contract';
import type { Action } from '../../app/state';
import { useUi } from '../context';
import { leaveFocus } from '../keys';
import { Icon, type IconName } from './Icon';

interface ToolProps {
  icon: IconName;
  label: string;
  main?: boolean;
  /** It stays pressable, so that it can say why it does nothing. */
  dim?: boolean;
  /** How many times it can still be used. */
  count?: number;
  /** What it would cost or pay. */
  price?: Sign;
  /** Pressing it twice in a row is usual. */
  repeats?: boolean;
  does: Action | (() => void);
}

export function Tool({ icon, label, main, dim, count, price, repeats, does }: ToolProps): JSX.Element {
  const { dispatch } = useUi();
  return (
    <button
      type="button"
      class={main || count ? 'tool main' : 'tool'}
      data-repeats={repeats}
      aria-disabled={dim}
      aria-description={price?.said}
      onClick={typeof does === 'function' ? does : () => dispatch(does)}
      onMouseDown={leaveFocus}
    >
      <Icon name={icon} />
      {label} {count}
      {price && <b aria-hidden="true">{price.sign}</b>}
    </button>
  );
}
