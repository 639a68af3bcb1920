import type { App } from '../app/app';
import { screenOf } from '../app/state';
import { topDialog } from './dialogs';

/** Where this tab was before a reload. The save knows only where the last tab to move was. */
export function slotInHistory(): string | undefined {
  return history.state?.menu ? 'menu' : history.state?.slot;
}

interface HistoryEntry {
  menu?: true;
  slot?: string;
  dialog?: true;
}

const depthOf = ({ slot, dialog }: HistoryEntry): number => Number(Boolean(slot)) + Number(Boolean(dialog));

/** Keeps a history entry for the game on screen and one for open dialogs, so that Back leaves one thing at a time. */
export function followHistory(app: App): void {
  let goingBack = false;
  /** The entry that the page was last in step with. */
  let entry: HistoryEntry = {};

  const sync = (): void => {
    // An entry that was added now would keep the link, and Back would open it again.
    if (app.state.link) return;
    if (!history.state && !location.hash) history.replaceState({ menu: true }, '');
    entry = history.state ?? {};
    const screen: HistoryEntry = screenOf(app.state) === 'menu' ? { menu: true } : { slot: app.state.activeSlot };
    const wanted: HistoryEntry = topDialog() ? { ...screen, dialog: true } : screen;
    if (goingBack || (wanted.slot === entry.slot && wanted.dialog === entry.dialog)) return;
    if (depthOf(wanted) < depthOf(entry)) {
      goingBack = true;
      history.back();
      return;
    }
    // A dialog's entry must lie on its own screen's.
    const step = wanted.slot === entry.slot ? wanted : screen;
    if (depthOf(step) < depthOf(entry)) history.replaceState(wanted, '');
    else history[depthOf(step) > depthOf(entry) ? 'pushState' : 'replaceState'](step, '');
    sync();
  };

  addEventListener('popstate', () => {
    const { slot }: HistoryEntry = history.state ?? {};
    const ours = goingBack;
    goingBack = false;
    if (location.hash) return;
    if (ours) sync();
    else if (slot !== entry.slot) void app.dispatch(slot ? { type: 'return', slot } : { type: 'menu' });
    else if (entry.dialog && topDialog()) topDialog()?.dispatchEvent(new Event('cancel'));
    else sync();
  });
  app.subscribe(sync);
  const concernsDialog = ({ type, removedNodes }: MutationRecord): boolean =>
    type === 'attributes' || (entry.dialog === true && removedNodes.length > 0);
  new MutationObserver((changes) => changes.some(concernsDialog) && sync()).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['open'],
  });
  sync();
}
