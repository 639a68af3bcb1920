/** Long enough for a browser to tell a screen reader of one change before the next. */
export const HAND_OVER_MS = 200;

/**
 * When the control that had the focus has gone, the main one of the top dialog or the screen takes it.
 *
 * Orca says nothing of a move away from something that is gone, and goes on keeping typed letters for itself. So between
 * screens an empty holder has the focus for a moment, and the move from there is heard. Returns a way to ask
 * whether that is still to come.
 */
export function keepFocus(root: HTMLElement): () => boolean {
  const holder = Object.assign(document.createElement('span'), { className: 'unseen focus-holder', tabIndex: -1 });
  let [handing, hiding] = [0, 0];
  /** Orca takes a key that comes up after the move for a command of its own, and then ignores the next move. */
  let key: 'up' | 'down' | 'awaited' = 'up';
  const focusMain = (): void => {
    const dialog = [...root.querySelectorAll('dialog[open]')].at(-1);
    const target = (dialog ?? root).querySelector<HTMLElement>('[data-main]') ?? dialog?.querySelector('button');
    target?.focus({ preventScroll: true });
  };
  const hold = (): void => {
    clearTimeout(handing);
    clearTimeout(hiding);
    if (!holder.isConnected) root.before(holder);
    holder.focus({ preventScroll: true });
    handing = window.setTimeout(() => {
      handing = 0;
      if (document.activeElement === holder) focusMain();
    }, HAND_OVER_MS);
  };
  const release = (): void => {
    if (key === 'awaited' && document.activeElement === document.body) hold();
    key = 'up';
  };
  addEventListener('keydown', () => {
    if (key === 'up') key = 'down';
  });
  for (const type of ['keyup', 'blur']) addEventListener(type, release);
  // It goes once that move has been heard, so that a screen reader's arrows do not stop at it.
  holder.addEventListener('blur', () => {
    hiding = window.setTimeout(() => document.activeElement === holder || holder.remove(), 4 * HAND_OVER_MS);
  });
  new MutationObserver((changes) => {
    const { activeElement, body } = document;
    const dropped = activeElement === body && changes.some(({ removedNodes }) => removedNodes.length > 0);
    const betweenScreens = dropped && !root.querySelector('dialog[open]');
    if (betweenScreens && key !== 'up') key = 'awaited';
    else if (betweenScreens) hold();
    // A screen's controls may load after the holder's moment has passed.
    else if (dropped || (activeElement === holder && !handing)) focusMain();
  }).observe(root, { childList: true, subtree: true });
  if (document.body.dataset.screen !== 'menu') focusMain();
  return () => key === 'awaited' || handing !== 0;
}
