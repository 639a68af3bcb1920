import type { App } from '../app/app';
import { gameOf, type ModeName } from '../app/state';

/** Keeps one history entry above the menu while a game is on screen, so that Back leads to the menu. */
export function followHistory(app: App): void {
  let goingBack = false;
  const entry = (): ModeName | undefined => history.state?.mode;

  const sync = (): void => {
    const mode = gameOf(app.state)?.mode;
    if (goingBack || mode === entry()) return;
    if (mode) history[entry() ? 'replaceState' : 'pushState']({ mode }, '');
    else {
      goingBack = true;
      history.back();
    }
  };

  addEventListener('popstate', () => {
    const mode = entry();
    if (goingBack) {
      goingBack = false;
      sync();
    } else if (!location.hash) void app.dispatch(mode ? { type: 'open', mode } : { type: 'menu' });
  });
  app.subscribe(sync);
  sync();
}
