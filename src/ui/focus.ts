/** Long enough for a browser to tell a screen reader of one change before the next. */
export const HAND_OVER_MS = 200;

/** When the control that had the focus has gone, the main one of the top dialog or the screen takes it. */
export function keepFocus(root: HTMLElement): void {
  let timer = 0;
  const mainControl = (): HTMLElement | null | undefined => {
    const dialog = [...root.querySelectorAll('dialog[open]')].at(-1);
    return (dialog ?? root).querySelector<HTMLElement>('[data-main]') ?? dialog?.querySelector('button');
  };
  const refocus = (changes: MutationRecord[]): void => {
    const holder = root.querySelector<HTMLElement>('.focus-holder');
    const dropped =
      document.activeElement === document.body && changes.some(({ removedNodes }) => removedNodes.length > 0);
    // A screen whose controls are still loading leaves the focus on the holder until they come.
    if (!dropped && (document.activeElement !== holder || timer)) return;
    if (root.querySelector('dialog[open]')) {
      mainControl()?.focus({ preventScroll: true });
      return;
    }
    // Orca says nothing of a move away from a control that is gone, and goes on keeping letters for itself. So an empty
    // element holds the focus for a moment, and the move from there is heard.
    holder?.focus({ preventScroll: true });
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      timer = 0;
      if (document.activeElement === holder) mainControl()?.focus({ preventScroll: true });
    }, HAND_OVER_MS);
  };
  new MutationObserver(refocus).observe(root, { childList: true, subtree: true });
}
