import type { App } from '../app/app';
import { screenOf } from '../app/state';
import { topDialog } from './dialogs';

const RECOVERED_AT = 'hangman:recovered-at';
const RECOVERY_GAP_MS = 60_000;
const FIRST_RETRY_MS = 5000;

/** Installs the service worker. A new version waits, and each tab reloads into it only from its own menu. */
export function keepOffline(app: App): void {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  let registration: ServiceWorkerRegistration | undefined;
  let controlled = Boolean(workers.controller);
  let outdated = false;
  let failures = 0;
  let retry = 0;

  const updateIfIdle = (): void => {
    if (screenOf(app.state) !== 'menu' || topDialog()) return;
    if (outdated)
      void app.saved().then((saved) => (saved || app.state.fault?.type === 'outdated') && location.reload());
    else if (controlled) registration?.waiting?.postMessage({ type: 'SKIP_WAITING' });
  };
  const tryLater = (): void => {
    clearTimeout(retry);
    retry = window.setTimeout(look, FIRST_RETRY_MS * 2 ** Math.min(failures++, 7));
  };
  const watchInstall = (): void => {
    const worker = registration?.installing;
    if (worker) worker.onstatechange = () => (worker.state === 'redundant' ? tryLater() : updateIfIdle());
  };
  // A first install that fails leaves no registration to update, so each look registers again.
  const look = async (): Promise<void> => {
    try {
      registration = await workers.register('./sw.js');
      registration.onupdatefound = watchInstall;
      updateIfIdle();
      if (registration.installing) watchInstall();
      else await registration.update();
    } catch {
      if (!controlled) tryLater();
    }
  };

  workers.addEventListener('controllerchange', () => {
    outdated = controlled;
    controlled = true;
    updateIfIdle();
  });
  document.addEventListener('visibilitychange', () => document.hidden || look());
  addEventListener('online', look);
  app.subscribe(updateIfIdle);
  void look();
}

export function recoverFromFailedLoads(app: App): void {
  addEventListener('online', () => {
    if (app.state.fault?.type === 'loading') void app.dispatch({ type: 'fault', fault: undefined });
  });
  // Vite asks for a style sheet only once, so one that failed is asked for again with the next press.
  const askAgain = ({ target }: Event): void => {
    if (target instanceof HTMLLinkElement && target.rel === 'stylesheet')
      addEventListener('click', () => target.replaceWith(target.cloneNode()), { once: true, capture: true });
  };
  addEventListener('error', askAgain, true);
  // A new version deletes the old one's chunks. One reload fetches the new ones, and the save brings the round back.
  addEventListener('vite:preloadError', async () => {
    if (!navigator.serviceWorker?.controller || !(await app.saved())) return;
    try {
      if (Date.now() - Number(sessionStorage.getItem(RECOVERED_AT)) < RECOVERY_GAP_MS) return;
      sessionStorage.setItem(RECOVERED_AT, String(Date.now()));
      location.reload();
    } catch {
      // Without session storage nothing could stop a loop of reloads, so there is none.
    }
  });
}
