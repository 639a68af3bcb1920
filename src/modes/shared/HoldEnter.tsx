import { useLayoutEffect } from 'preact/hooks';

/** An Enter this soon after Check is a second press of it, and must not take the correction away. */
const STAYS_MS = 1000;

/** Stands beside a correction, not in it, because the correction's code may still be on its way. */
export function HoldEnter(): null {
  useLayoutEffect(() => {
    const hold = (event: KeyboardEvent): void => {
      if (event.key !== 'Enter') return;
      event.preventDefault();
      event.stopPropagation();
    };
    const letGo = (): void => removeEventListener('keydown', hold, true);
    const timer = setTimeout(letGo, STAYS_MS);
    addEventListener('keydown', hold, true);
    return () => {
      clearTimeout(timer);
      letGo();
    };
  }, []);
  return null;
}
