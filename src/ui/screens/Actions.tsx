import type { JSX } from 'preact';
import { useUi } from '../context';
import { Button } from '../kit/Button';

export function ToMenu(): JSX.Element {
  const { t, dispatch } = useUi();
  return (
    <Button kind="main" takesFocus onClick={() => dispatch({ type: 'menu' })}>
      {t.menu}
    </Button>
  );
}

/** Deals the next word. With `again`, that begins something anew. */
export function Next({ again }: { again?: boolean }): JSX.Element {
  const { t, dispatch } = useUi();
  return (
    <Button kind="main" takesFocus onClick={() => dispatch({ type: 'next' })}>
      {again ? t.again : t.next}
    </Button>
  );
}
