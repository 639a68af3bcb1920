import type { App } from '../app/app';
import { type AppState, screenOf, slotBehind } from '../app/state';
import { topDialog } from './dialogs';

/** Where this tab was before a reload. The save knows only where the last tab to move was. */
export function slotInHistory(): string | undefined {
  return history.state?.menu ? 'menu' : history.state?.slot;
}

interface HistoryEntry {
  menu?: true;
  slot?: string;
  /** A mode's own screen lies under it. */
  inner?: true;
  dialog?: true;
}

const depthOf = ({ slot, inner, dialog }: HistoryEntry): number => [slot, inner, dialog].filter(Boolean).length;
const isSame = (a: HistoryEntry, b: HistoryEntry): boolean => a.slot === b.slot && a.dialog === b.dialog;

/** The entries from the menu to what is on top, each at its depth. */
function trailOf(state: AppState): HistoryEntry[] {
  const [{ activeSlot: slot }, behind] = [state, slotBehind(state)];
  const trail: HistoryEntry[] = [{ menu: true }];
  if (behind) trail.push({ slot: behind }, { slot, inner: true });
  else if (screenOf(state) !== 'menu') trail.push({ slot });
  return topDialog() ? [...trail, { ...trail.at(-1), dialog: true }] : trail;
}

/** Keeps a history entry for each screen on the way to this one, and one for open dialogs, so that Back leaves one thing at a time. */
export function followHistory(app: App): void {
  let goingBack = false;
  /** The entry that the page was last in step with. */
  let entry: HistoryEntry = {};

  const sync = (): void => {
    // An entry that was added now would keep the link, and Back would open it again.
    if (app.state.link) return;
    if (!history.state && !location.hash) history.replaceState({ menu: true }, '');
    entry = history.state ?? {};
    const [here, above] = trailOf(app.state).slice(depthOf(entry));
    if (goingBack || (here && !above && isSame(here, entry))) return;
    if (!here) {
      goingBack = true;
      history.back();
      return;
    }
    if (isSame(here, entry)) history.pushState(above, '');
    else history.replaceState(here, '');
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
