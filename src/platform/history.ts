import type { App } from '../app/app';
import { gameOf } from '../app/state';

/** Where this tab was before a reload. The save knows only where the last tab to move was. */
export function slotInHistory(): string | undefined {
  return history.state?.menu ? 'menu' : history.state?.slot;
}

/** Keeps one history entry above the menu while a game is on screen, so that Back leads to the menu. */
export function followHistory(app: App): void {
  let goingBack = false;
  const entry = (): string | undefined => history.state?.slot;

  const sync = (): void => {
    const slot = gameOf(app.state) && app.state.activeSlot;
    if (!history.state && !location.hash) history.replaceState({ menu: true }, '');
    if (goingBack || slot === entry()) return;
    if (slot) history[entry() ? 'replaceState' : 'pushState']({ slot }, '');
    else {
      goingBack = true;
      history.back();
    }
  };

  addEventListener('popstate', () => {
    const slot = entry();
    if (goingBack) {
      goingBack = false;
      sync();
    } else if (!location.hash) void app.dispatch(slot ? { type: 'return', slot } : { type: 'menu' });
  });
  app.subscribe(sync);
  sync();
}

/** Opens the link in the address, if there is one, and takes it out so that a reload returns to the round. */
export async function followLink(app: App): Promise<void> {
  const { hash, pathname, search } = location;
  if (!hash.startsWith('#play')) return;
  const links = await import('../app/links').catch(() => undefined);
  if (!links) return app.dispatch({ type: 'fault', fault: { type: 'loading' } });
  history.replaceState(null, '', pathname + search);
  await links.openLink(app, hash);
}
